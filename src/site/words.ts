import type * as en from '../locales/en/site.js';
import { languageCode } from '../ui/words.js';

export { languageCode };
export type SiteWords = typeof en.site;

const SITE = import.meta.glob<SiteWords>('../locales/*/site.ts', { eager: true, import: 'site' });

export function siteWords(lang: string): SiteWords {
  return SITE[`../locales/${languageCode(lang)}/site.ts`];
}
