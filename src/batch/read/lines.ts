import { concat, decodeLine, Transcoder } from './encoding.js';

export interface Line {
  number: number;
  /** Only the start of it, when it is too long. */
  text: string;
  isTooLong: boolean;
}

const LONGEST_LINE = 16 * 2 ** 20;
export const LF = 10;
export const CR = 13;
const EXCERPT = 64;
const UNICODE_BREAK = /[\x85\u2028\u2029]/;

/** Cuts chunks of bytes into numbered lines, whatever their encoding and line ends. */
export class LineSplitter {
  /** The current chunk as UTF-8. A caller that reads lines itself moves `at` and `count` on. */
  bytes: Uint8Array = new Uint8Array();
  at = 0;
  count = 0;
  readonly #transcoder = new Transcoder();
  #isLast = false;
  #afterCR = false;
  /** The start of a line from earlier chunks, and its length, which counts on past the limit. */
  #carried: Uint8Array[] = [];
  #carriedLength = 0;
  /** Lines split off at Unicode line ends, last first. */
  #waiting: string[] = [];

  get atLineStart(): boolean {
    return this.#carriedLength === 0 && this.#waiting.length === 0 && !this.#afterCR;
  }

  /** Takes the next chunk, or nothing at the end of the input. */
  load(chunk?: Uint8Array): void {
    this.bytes = this.#transcoder.convert(chunk);
    this.at = 0;
    this.#isLast = !chunk;
    this.#skipLF();
  }

  /** The next whole line, or nothing when the chunk is used up. */
  next(): Line | undefined {
    if (this.#waiting.length > 0) return this.#line(this.#waiting.pop()!);
    const { bytes, at: start } = this;
    let end = start;
    while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
    const part = bytes.subarray(start, end);
    const length = this.#carriedLength + part.length;
    this.at = Math.min(end + 1, bytes.length);
    if (end < bytes.length) {
      this.#afterCR = bytes[end] === CR;
      this.#skipLF();
    } else if (!this.#isLast || length === 0) {
      // A copy, because the caller may fill the chunk's memory again.
      if (part.length > 0 && this.#carriedLength < LONGEST_LINE) this.#carried.push(concat([part]));
      this.#carriedLength = length;
      return undefined;
    }
    const whole = this.#carried.length > 0 ? concat([...this.#carried.splice(0), part]) : part;
    this.#carriedLength = 0;
    if (length > LONGEST_LINE)
      return this.#line(`${decodeLine(whole.subarray(0, EXCERPT))}…`, true);
    const text = decodeLine(whole);
    if (!UNICODE_BREAK.test(text)) return this.#line(text);
    this.#waiting = text.split(UNICODE_BREAK).reverse();
    return this.next();
  }

  #line(text: string, isTooLong = false): Line {
    return { number: ++this.count, text, isTooLong };
  }

  #skipLF(): void {
    if (!this.#afterCR || this.at === this.bytes.length) return;
    if (this.bytes[this.at] === LF) this.at++;
    this.#afterCR = false;
  }
}
