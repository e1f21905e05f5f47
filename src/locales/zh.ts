// Simplified Chinese, machine-written.
import type { Translation } from '../core/template.js';
import type * as en from './en.js';
import { judgeProblemsZh } from './parts/judge.js';
import { readerProblemsZh } from './parts/reader.js';

export { boardZh as board } from './parts/board.js';
export { judgeZh as judge } from './parts/judge.js';
export { searchZh as search } from './parts/search.js';
export { siteZh as site } from './parts/site.js';

export const language: typeof en.language = {
  tag: 'zh-Hans',
  name: '简体中文',
  codes: ['zh', 'cmn'],
};

export const problems: Translation<typeof en.problems> = {
  ...readerProblemsZh,
  ...judgeProblemsZh,
  'position-character': '“{text}”含有“{character}”，它不是数字。',
  'position-grouping': '“{text}”既不是连写的数字，也不是逐个分开的数字。',
  'position-length': '“{text}”有 {found} 位，而局面应有 {size} 位。',
  'position-tile': '“{text}”含有 {tile}，但棋子最大为 {highest}。',
  'position-repeat': '“{text}”重复了 {tile}，缺少 {missing}。',
  'position-missing': '局面为空。',
  'input-too-large': '输入超过 256 MiB。命令行不限大小。',
  'unreadable-input': '无法读取输入。如果是文件，请重新选择。',
  'bad-board':
    '“{text}”不是棋盘。请使用 diamond、tricky-six、3x3 这样的网格，或 0-1 1-2 2-0 这样的边。',
  'bad-side': '“{text}”不是边。请用短横线连接两个不同的格，如 0-1。',
  'board-size': '棋盘应有 2 到 10 格，而“{text}”有 {size} 格。',
  'bad-goal': '目标与棋盘不符：{cause}',
  'bad-option': '{name} 不能是“{text}”（应为 {expected}）。',
  'empty-distance': '没有距离为 {distance} 的局面。最大距离是 {greatest}。',
  'solver-failed': '求解器意外停止，请重试。',
  atLine: '第 {line} 行：{message}',
};
