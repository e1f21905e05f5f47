import { contentOf } from '../../core/spelling.js';
import { dataOf } from './lines/noise.js';
import { isTitle } from './lines/titles.js';
import type { Records } from './records.js';

export interface SampleLine {
  text: string;
  /** See `dataOf`. */
  data: string;
  kind: 'blank' | 'title' | 'data';
  /** In bytes, with its line end. */
  length: number;
  /** Whether only its start is here. No line follows such a one. */
  isCut: boolean;
}

const LONGEST_LINE = 2 ** 16;

/** The lines at the front of the input, looked at one by one as they are needed, and left unread. */
export class Sample {
  readonly #records: Records;
  readonly #lines: SampleLine[] = [];
  #length = 0;

  constructor(records: Records) {
    this.#records = records;
  }

  /** Undefined past the end. Like any reading, it waits for a line that has not yet arrived. */
  line(index: number): SampleLine | undefined {
    while (index >= this.#lines.length) if (!this.#extend()) return undefined;
    return this.#lines[index];
  }

  /** The first `count` lines, or all that there are. */
  lines(count: number): SampleLine[] {
    this.line(count - 1);
    return this.#lines.slice(0, count);
  }

  /** How many bytes come before a line. */
  offsetOf(index: number): number {
    return this.lines(index).reduce((sum, { length }) => sum + length, 0);
  }

  /** The bytes of the first `count` lines. */
  bytes(count: number): Uint8Array {
    const { bytes, at } = this.#records.input;
    return bytes.subarray(at, at + this.offsetOf(count));
  }

  /** Reads the first line, so that it is no longer part of the sample. */
  shift(): SampleLine {
    const { input } = this.#records;
    const line = this.#lines.shift()!;
    this.#length -= line.length;
    input.takeLine();
    return line;
  }

  #extend(): boolean {
    const { board, input } = this.#records;
    const last = this.#lines.at(-1);
    if (last?.isCut) return false;
    if (last) {
      // Its line end may have been half there.
      const lineEnd = input.lineEnd(input.at + this.#length - last.length);
      const growth = input.after(lineEnd) - input.at - this.#length;
      last.length += growth;
      this.#length += growth;
    }
    const start = input.at + this.#length;
    input.need(start);
    if (start === input.end) return false;
    const end = input.lineEnd(start, start + LONGEST_LINE);
    const isCut = end === start + LONGEST_LINE;
    const text = input.text(start, end);
    const data = dataOf(board, text);
    const length = (isCut ? end : input.after(end)) - start;
    let kind: SampleLine['kind'] = isTitle(board, data) ? 'title' : 'data';
    if (!contentOf(data) && !/[[{(]/.test(data)) kind = 'blank';
    this.#lines.push({ text, data, kind: isCut ? 'data' : kind, length, isCut });
    this.#length += length;
    return true;
  }
}
