import { decodeLine } from '../batch/read/encoding.js';
import { CR, isLineEnd, LF } from '../batch/read/input.js';
import { plain } from '../core/spelling.js';
import { clip } from '../core/template.js';
import type { Output } from './output.js';

export const ANSWER_KINDS = ['distance', 'paths', 'udlr', 'heuristic'] as const;
export type AnswerKind = (typeof ANSWER_KINDS)[number];

/** What a program printed for one case: a number where one is expected, or else its text. */
export type Answer = number | string;

/** How an output is cut into answers. */
export interface Reading {
  kind: AnswerKind;
  /** Whether a line that is not shaped like an answer is an extra line, not a wrong answer. */
  skipsText: boolean;
  /** Whether an empty line among paths in letters is only spacing, and not the goal's path. */
  skipsBlanks?: boolean;
}

/** A line that answers no case. */
export interface ExtraLine {
  text: string;
  /** Its place in the output; absent if it is only one answer too many. */
  line?: number;
}

/** As strict as a judge: 10.0 or "10," may be the very mistake that is being looked for. */
const WORD_SHAPES: Record<AnswerKind, RegExp> = {
  distance: /^[-+]?\d{1,15}$/,
  paths: /^-?\d+$/,
  udlr: /^([udlr]*|unsolvable)$/,
  heuristic: /^([-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d{1,3})?|inf|infinity)$/i,
};
/** A comment, a code fence or an end-of-file mark is never meant as an answer. */
const ASIDE = /^(#|\/\/|```|~~~|<?EOF>?$|\^[ZD]$)/;
const [SPACE, MINUS, ZERO] = [32, 45, 48];

export function isPathKind(kind: AnswerKind): boolean {
  return kind === 'paths' || kind === 'udlr';
}

/** The answers on a trimmed line, or `undefined` if it is an extra line. */
export function answersOn(
  line: string,
  { kind, skipsText, skipsBlanks }: Reading,
): Answer[] | undefined {
  if (line === '') return kind === 'udlr' && !skipsBlanks ? [''] : [];
  const words = kind === 'udlr' ? [line] : line.split(/\s+/);
  if (words.every((word) => WORD_SHAPES[kind].test(word))) {
    return isPathKind(kind)
      ? [line]
      : words.map((word) => (/^inf/i.test(word) ? Infinity : Number(word)));
  }
  return skipsText || ASIDE.test(line) ? undefined : [line];
}

/** An answer without its prompt or label, its punctuation and its capitals. */
export function undressed(printed: string, kind: AnswerKind): Answer {
  const line = plain(printed).toLowerCase();
  const text = line.slice(1 + Math.max(...[...':>=?'].map((mark) => line.lastIndexOf(mark))));
  if (kind === 'udlr') return text.replace(/[\s,.'"[\]]/g, '');
  if (kind === 'paths') return text.replace(/[,[\]]/g, ' ').trim();
  const [, number] = /^\D*?(-?\d+)\D*$/.exec(text) ?? [];
  return number === undefined ? text : Number(number);
}

/** Cuts an output into answers, and sets its extra lines aside. */
export class AnswerReader {
  linesRead = 0;
  extraLines = 0;
  firstExtra?: ExtraLine;
  readonly #pieces: AsyncGenerator<Uint8Array, void>;
  readonly #reading: Reading;

  constructor(output: Output, reading: Reading) {
    this.#pieces = output.pieces();
    this.#reading = reading;
  }

  /** The next few answers, which may be none; `undefined` at the end of the output. */
  async next(): Promise<Answer[] | undefined> {
    const { done, value } = await this.#pieces.next();
    return done ? undefined : this.#read(value);
  }

  #read(bytes: Uint8Array): Answer[] {
    const holdsNumbers = !isPathKind(this.#reading.kind);
    // Making room at once is faster than growing. A number takes two bytes or more.
    const answers = new Array<Answer>(holdsNumbers ? bytes.length >> 1 : 0);
    let count = 0;
    for (let at = 0; at < bytes.length; at++) {
      this.linesRead++;
      // Nearly every line is one small integer, which is read without making a string of it.
      const start = at;
      const first = bytes[at] === MINUS ? ++at : at;
      let value = 0;
      for (let digit; (digit = bytes[at] - ZERO) >= 0 && digit <= 9; at++) {
        value = (value * 10 + digit) | 0;
      }
      const digits = at - first;
      while (bytes[at] === SPACE) at++;
      if (holdsNumbers && digits > 0 && digits <= 9 && isLineEnd(bytes[at])) {
        answers[count++] = first > start ? -value | 0 : value;
      } else {
        while (!isLineEnd(bytes[at])) at++;
        for (const answer of this.#readLine(bytes.subarray(start, at))) answers[count++] = answer;
      }
      if (bytes[at] === CR && bytes[at + 1] === LF) at++;
    }
    answers.length = count;
    return answers;
  }

  #readLine(bytes: Uint8Array): Answer[] {
    const text = decodeLine(bytes).trim();
    const answers = answersOn(text, this.#reading);
    if (answers) return answers;
    this.extraLines++;
    this.firstExtra ??= { line: this.linesRead, text: clip(text) };
    return [];
  }
}
