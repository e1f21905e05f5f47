import type * as en from '../locales/en.js';
import { inLanguage, LANGUAGES } from '../ui/language.js';

export type SiteWords = typeof en.site;

const SITE = import.meta.glob<SiteWords>('../locales/*.ts', { eager: true, import: 'site' });

export function siteWords(lang: string): SiteWords {
  return inLanguage(lang, SITE);
}

/** The short code of the catalogue that a `lang` value chooses. */
export function languageCode(lang: string): string {
  return inLanguage(lang, LANGUAGES).codes[0];
}
