import { formatNumber } from '../../core/template.js';
import { inWords, type Phrase } from '../../judge/phrase.js';
import type { Words } from '../words.js';

export function sentenceOf({ judge }: Words, phrase: Phrase): string {
  return inWords(phrase, judge, formatNumber);
}
