import type { Translation } from '../../core/template.js';

export const site = {} as const;

export const siteZh: Translation<typeof site> = {};
