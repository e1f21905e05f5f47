import { contentOf } from '../../core/spelling.js';
import { dataOf, NARROW_CELL } from './noise.js';
import { isTitle } from './titles.js';
import type { Records } from './records.js';

export interface SampleLine {
  text: string;
  /** See `dataOf`. */
  data: string;
  kind: 'blank' | 'title' | 'data';
  /** Whether only its start is here. No line follows such a one. */
  isCut: boolean;
}

const LONGEST_SAMPLED = 2 ** 16;

/** The lines at the front of the input, looked at one by one as they are needed, and left unread. */
export class Sample {
  readonly #records: Records;
  /** Each with where it ends, counted from the front of the input. */
  readonly #lines: (SampleLine & { end: number })[] = [];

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

  /** The same as bytes. */
  bytes(count: number): Uint8Array {
    const { bytes, at } = this.#records.input;
    return bytes.subarray(at, at + this.#lines[this.lines(count).length - 1].end);
  }

  /** Reads the first line, which is then no longer part of the sample. */
  take(): SampleLine {
    const { input } = this.#records;
    const { at } = input;
    input.takeLine();
    for (const line of this.#lines) line.end -= input.at - at;
    return this.#lines.shift()!;
  }

  /** Reads the first `count` lines as what stands above the data, and says what was skipped. */
  skip(count: number, isReported = ({ kind }: SampleLine): boolean => kind !== 'blank'): void {
    const { findings, input } = this.#records;
    for (let skipped = 0; skipped < count; skipped++) {
      const number = input.line;
      const line = this.take();
      if (isReported(line)) findings.title(line.text, number);
      else if (NARROW_CELL.test(line.text)) findings.skipped('comment-or-cell', line.text, number);
    }
  }

  #extend(): boolean {
    const { board, input } = this.#records;
    const last = this.#lines.at(-1);
    if (last?.isCut) return false;
    const start = last ? input.after(input.at + last.end) : input.at;
    input.need(start);
    if (start === input.end) return false;
    const end = input.lineEnd(start, start + LONGEST_SAMPLED);
    const isCut = end === start + LONGEST_SAMPLED;
    const text = input.text(start, end);
    const data = dataOf(board, text);
    let kind: SampleLine['kind'] = 'data';
    if (!isCut && isTitle(board, data)) kind = 'title';
    if (!isCut && !contentOf(data) && !/[[{(]/.test(data)) kind = 'blank';
    this.#lines.push({ text, data, kind, isCut, end: end - input.at });
    return true;
  }
}
