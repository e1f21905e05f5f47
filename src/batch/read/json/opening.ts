// Telling JSON from plain lines that happen to have brackets.
import type { Board } from '../../../core/board.js';
import { contentOf, tokenise } from '../../../core/spelling.js';
import { standsAlone } from '../likeness.js';
import { INPUT_LABEL, LABEL } from '../noise.js';
import type { Sample, SampleLine } from '../sample.js';

const OBJECT_START = /^[[(\s]*\{\s*(?:"[^"]*"|'[^']*'|[\p{L}_$][\w$]*)\s*:/u;
/** Opening brackets, then one element at most, so that the others must be on the lines below. */
const INDENTED_START = /^[[(\s]+(?:[^,\]]*,|["'][^\]]*)?\s*(?:(?:#|\/\/).*)?$/;
const NESTED_START = /^\(?\[[^\]]*[[(]/;
const STRING_START = /^\(?\[\s*["']/;

/** A line without a label such as `cases = `. */
export function withoutLabel(line: string): string {
  const text = line.trimStart();
  return /^[[{]/.test(text) ? text : text.replace(INPUT_LABEL, '').replace(LABEL, '');
}

/** Whether JSON starts on a line of the sample. A list that is one position is a plain line. */
export function opensJson(board: Board, sample: Sample, index: number): boolean {
  let text = withoutLabel(sample.line(index)!.text.slice(0, 1000)).trimEnd();
  if (text.endsWith('{') && !contentOf(text)) text += sample.line(index + 1)?.text ?? '';
  if (OBJECT_START.test(text)) return true;
  // Terminal colours and the punctuation of an input method are left to plain lines, which take any.
  if (!/^\(?\[/.test(text) || /[\x1b，、“‘]/.test(text)) return false;
  if (INDENTED_START.test(text)) return true;
  if (!text.includes(',')) return false;
  if (NESTED_START.test(text)) {
    const isOnePosition = text.endsWith(']') && contentOf(text).length <= board.size + 1;
    return !isOnePosition || /\[\s*\]/.test(text);
  }
  const firstTwo = tokenise(text).slice(0, 2);
  const hasWholes = /^[^\]]*,/.test(text) && firstTwo.some((token) => standsAlone(board, token));
  return hasWholes || STRING_START.test(text);
}

/** Whether most lines are objects, though the first is damaged. */
export function isJsonLines(lines: SampleLine[]): boolean {
  const objects = lines.filter(({ text }) => OBJECT_START.test(text));
  return objects.length >= lines.filter(({ kind }) => kind !== 'blank').length / 2;
}
