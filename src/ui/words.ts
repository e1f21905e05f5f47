import type * as en from '../locales/en.js';
import { inLanguage, LANGUAGES } from './language.js';

/** The widget's part of one catalogue. It is typed as English, so that `say` can check its blanks. */
export type Words = Omit<typeof en, 'site' | 'boardProblems'>;

// The build reads these calls, so each must be written out.
const SECTIONS: Record<keyof Words, Record<string, unknown>> = {
  language: LANGUAGES,
  problems: import.meta.glob('../locales/*.ts', { eager: true, import: 'problems' }),
  common: import.meta.glob('../locales/*.ts', { eager: true, import: 'common' }),
  board: import.meta.glob('../locales/*.ts', { eager: true, import: 'board' }),
  play: import.meta.glob('../locales/*.ts', { eager: true, import: 'play' }),
  batch: import.meta.glob('../locales/*.ts', { eager: true, import: 'batch' }),
  judge: import.meta.glob('../locales/*.ts', { eager: true, import: 'judge' }),
  search: import.meta.glob('../locales/*.ts', { eager: true, import: 'search' }),
  proof: import.meta.glob('../locales/*.ts', { eager: true, import: 'proof' }),
};

export function wordsIn(lang: string): Words {
  const sections = Object.entries(SECTIONS).map(([name, all]) => [name, inLanguage(lang, all)]);
  return Object.fromEntries(sections) as Words;
}
