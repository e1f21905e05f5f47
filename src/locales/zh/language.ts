import type * as en from '../en/language.js';

export const language: typeof en.language = {
  tag: 'zh-Hans',
  name: '简体中文',
  codes: ['zh', 'cmn'],
};
