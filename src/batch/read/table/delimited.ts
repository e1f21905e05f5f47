import { plain } from '../../../core/spelling.js';
import { CR, isLineEnd, LF, LONGEST_LINE, type InputBuffer } from '../input.js';

export const QUOTE = 34;
const SPACE = 32;
/** As in a spreadsheet. Cells beyond these are passed over. */
export const MOST_COLUMNS = 2 ** 14;

/** Finds the cells of one row at a time, by RFC 4180 with any delimiter. */
export class DelimitedRow {
  start = 0;
  end = 0;
  width = 0;
  lines = 0;
  /** Whether a quote was opened and never closed. The row then ends with that line. */
  isUnclosed = false;
  /** Where each cell starts, then where another would. */
  readonly starts = new Int32Array(MOST_COLUMNS + 1);
  readonly delimiter: string;
  readonly #input: InputBuffer;
  readonly #delimiter: number;

  constructor(input: InputBuffer, delimiter: string) {
    this.delimiter = delimiter;
    this.#input = input;
    this.#delimiter = delimiter.charCodeAt(0);
  }

  /** Splits the row at the front of the input, and leaves it there. */
  split(): void {
    const input = this.#input;
    const { bytes } = input;
    const { starts } = this;
    const delimiter = this.#delimiter;
    let at = (this.start = starts[0] = input.at);
    let width = 0;
    this.lines = 1;
    this.isUnclosed = false;
    for (; ; at++) {
      while (bytes[at] === SPACE) at++;
      if (bytes[at] === QUOTE) at = this.#afterQuotes(at);
      let byte = bytes[at];
      while (byte !== delimiter && byte !== LF && byte !== CR) byte = bytes[++at];
      if (width < MOST_COLUMNS) starts[++width] = at + 1;
      if (byte !== delimiter) break;
    }
    input.need(at);
    this.end = at;
    this.width = width;
  }

  get text(): string {
    return this.#input.text(this.start, this.end);
  }

  /** The cells as text, without the quotes around them. */
  cellsUpTo(count = MOST_COLUMNS): string[] {
    const { width } = this;
    // An input method may have typed every delimiter of the row full-width.
    if (width === 1 && this.#input.bytes[this.start] !== QUOTE) {
      return plain(this.text).split(this.delimiter, count);
    }
    return Array.from({ length: Math.min(count, width) }, (_, index) => this.#cellAt(index));
  }

  #cellAt(index: number): string {
    return unquote(this.#input.text(this.starts[index], this.starts[index + 1] - 1).trim());
  }

  #afterQuotes(opening: number): number {
    const input = this.#input;
    const { bytes } = input;
    const limit = Math.min(input.end, this.start + LONGEST_LINE);
    let lineEnds = 0;
    let at = opening + 1;
    for (; at < limit; at++) {
      const byte = bytes[at];
      if (byte > QUOTE) continue;
      if (byte === QUOTE && bytes[++at] !== QUOTE) break;
      if (byte === CR || (byte === LF && bytes[at - 1] !== CR)) lineEnds++;
    }
    const isClosed = at <= limit && bytes[at - 1] === QUOTE && at > opening + 1;
    if (isClosed && lineEnds === 0) return at;
    while (bytes[at] === SPACE && at < limit) at++;
    input.need(at);
    // On a later line, a quote with text after it opens a cell of that row, and closes nothing.
    if (isClosed && (bytes[at] === this.#delimiter || isLineEnd(bytes[at]))) {
      this.lines += lineEnds;
      return at;
    }
    this.isUnclosed = true;
    return input.lineEnd(opening);
  }
}

/** Doubled quotes are left doubled: to a position, a quote is only wrapping. */
function unquote(cell: string): string {
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1) : cell;
}
