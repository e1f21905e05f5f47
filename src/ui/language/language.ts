import { fill, type Values } from '../../core/template.js';
import type { Wording } from '../../core/problem.js';
import { problems as ENGLISH_WORDING } from '../../locales/en.js';
import { problems as CHINESE_WORDING } from '../../locales/zh.js';

/** One template in each language; `core/template.ts` explains the braces. */
export type Phrase = readonly [english: string, chinese: string];
export type Say = (phrase: Phrase, values?: Values) => string;

export interface Language {
  tag: string;
  /** Its place in a phrase. */
  index: 0 | 1;
  /** For problems. */
  wording: Wording;
}

const ENGLISH: Language = { tag: 'en', index: 0, wording: ENGLISH_WORDING };
const CHINESE: Language = { tag: 'zh-Hans', index: 1, wording: CHINESE_WORDING };

/** By the nearest `lang`, looking out through shadow roots. */
export function languageOf(element?: Element): Language {
  if (!element) return ENGLISH;
  const lang = element.closest('[lang]')?.getAttribute('lang');
  if (typeof lang === 'string') return /^(zh|cmn)($|[-_])/i.test(lang) ? CHINESE : ENGLISH;
  return languageOf(hostOf(element));
}

export function watchLanguage(element: Element, signal: AbortSignal, onChange: () => void): void {
  const observer = new MutationObserver(onChange);
  for (let inner: Element | undefined = element; inner; inner = hostOf(inner)) {
    observer.observe(inner.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  }
  signal.addEventListener('abort', () => observer.disconnect());
}

/** Both languages group digits the same way. `Intl` would add its start-up to the first render. */
export function formatNumber(value: string | number): string {
  return typeof value === 'string' ? value : String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function sayIn({ index }: Language, phrase: Phrase, values?: Values): string {
  return fill(phrase[index], values, formatNumber);
}

function hostOf(element: Element): Element | undefined {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? root.host : undefined;
}
