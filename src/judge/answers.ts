import { decodeLine } from '../batch/read/encoding.js';
import { clip } from '../core/template.js';
import { CR, isLineEnd, LF, type Output } from './output.js';

export const ANSWER_KINDS = ['distance', 'paths', 'udlr', 'heuristic'] as const;
export type AnswerKind = (typeof ANSWER_KINDS)[number];

/** What a program printed for one case: a number where one is expected, or else its text. */
export type Answer = number | string;

/** How an output is cut into answers. */
export interface Reading {
  kind: AnswerKind;
  /** Whether a line that is not shaped like an answer is an extra line, not a wrong answer. */
  skipsText: boolean;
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
  heuristic: /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?$/i,
};
/** A comment, a code fence or an end-of-file mark is never meant as an answer. */
const ASIDE = /^(#|\/\/|```|~~~|<?EOF>?$|\^[ZD]$)/;
const [SPACE, MINUS, ZERO] = [32, 45, 48];

export function isPathKind(kind: AnswerKind): boolean {
  return kind === 'paths' || kind === 'udlr';
}

/** The answers on a trimmed line, or `undefined` if it is an extra line. */
export function answersOn(line: string, { kind, skipsText }: Reading): Answer[] | undefined {
  // The goal's path in letters is an empty line. Elsewhere one means nothing.
  if (line === '') return kind === 'udlr' ? [''] : [];
  const words = kind === 'udlr' ? [line] : line.split(/\s+/);
  if (words.every((word) => WORD_SHAPES[kind].test(word))) {
    return isPathKind(kind) ? [line] : words.map(Number);
  }
  return skipsText || ASIDE.test(line) ? undefined : [line];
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
    const answers: Answer[] = [];
    const holdsNumbers = !isPathKind(this.#reading.kind);
    for (let at = 0; at < bytes.length; at++) {
      this.linesRead++;
      const end = holdsNumbers ? readInteger(bytes, at, answers) : -1;
      at = end >= 0 ? end : this.#readLine(bytes, at, answers);
      if (bytes[at] === CR && bytes[at + 1] === LF) at++;
    }
    return answers;
  }

  /** Returns where the line ends. */
  #readLine(bytes: Uint8Array, start: number, answers: Answer[]): number {
    let end = start;
    while (!isLineEnd(bytes[end])) end++;
    const text = decodeLine(bytes.subarray(start, end)).trim();
    const found = answersOn(text, this.#reading);
    if (found) {
      for (const answer of found) answers.push(answer);
    } else {
      this.extraLines++;
      this.firstExtra ??= { line: this.linesRead, text: clip(text) };
    }
    return end;
  }
}

/**
 * Reads a line that is one small integer, as nearly all are, without making a string of it.
 * Returns where the line ends, or -1 if it is any other line.
 */
function readInteger(bytes: Uint8Array, start: number, answers: Answer[]): number {
  const first = bytes[start] === MINUS ? start + 1 : start;
  let at = first;
  let value = 0;
  for (let digit; (digit = bytes[at] - ZERO) >= 0 && digit <= 9; at++) {
    value = (value * 10 + digit) | 0;
  }
  if (at === first || at - first > 9) return -1;
  while (bytes[at] === SPACE) at++;
  if (!isLineEnd(bytes[at])) return -1;
  answers.push(first > start ? -value | 0 : value);
  return at;
}
