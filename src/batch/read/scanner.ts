import type { Board } from '../../core/board.js';
import { emptyMarks } from '../../core/position.js';
import { rankingFor, type Ranking } from '../../core/ranking.js';
import { CR, LF, type Input } from './input.js';

// What a byte is to the scanner. A digit is its own value.
const GAP = 10;
const BRACKET = 11;
const LINE_END = 12;
const OTHER = 13;

/** Reads a position straight from ASCII bytes, for every dialect, without making a string. */
export class Scanner {
  /** Where the last scan stopped. */
  end = 0;
  /** How many line ends it went past between the rows of a grid. */
  lineEnds = 0;
  readonly #input: Input;
  readonly #ranking: Ranking;
  readonly #kinds = new Uint8Array(256).fill(OTHER);
  /** Sets of places, where bit n is the place after n digits. */
  readonly #betweenDigits: number;
  readonly #betweenRows: number;

  /** Within a `cell`, a line end is one more gap. Within a `line`, only a grid goes past one. */
  constructor(board: Board, input: Input, within: 'line' | 'cell') {
    const { size, columns = size } = board;
    this.#input = input;
    this.#ranking = rankingFor(size);
    this.#betweenDigits = (1 << size) - 2;
    this.#betweenRows = 0;
    for (let place = columns; place < size && columns > 1; place += columns) {
      this.#betweenRows |= 1 << place;
    }
    const mark = (characters: string, kind: number): void => {
      for (const character of characters) this.#kinds[character.charCodeAt(0)] = kind;
    };
    for (let digit = 0; digit < size; digit++) mark(String(digit), digit);
    mark(board.columns ? emptyMarks(board) : 'xX_', 0);
    mark(' \t,;|"\'`', GAP);
    mark('()[]{}', BRACKET);
    mark('\r\n', within === 'line' ? LINE_END : GAP);
  }

  /** Goes as far as a position could, up to `limit`. Returns the rank of what it passed, or -1. */
  scan(start: number, limit: number): number {
    const end = start + this.#ranking.size;
    const isRun =
      end === limit || (end < limit && this.#kinds[this.#input.bytes[end]] === LINE_END);
    const rank = isRun ? this.#scanRun(start) : -1;
    if (rank < 0) return this.#scanApart(start, limit);
    this.end = end;
    this.lineEnds = 0;
    return rank;
  }

  /** Digits with nothing between them are taken four at a time. */
  #scanRun(start: number): number {
    const { headLength, tailLength } = this.#ranking;
    const head = this.#digitsAt(start, headLength);
    const tail = this.#digitsAt(start + headLength, tailLength);
    return (head | tail) < 0 ? -1 : this.#ranking.join(head, tail);
  }

  /** Up to five digits as a hexadecimal number, or -1 if they are not all digits. */
  #digitsAt(at: number, length: number): number {
    const { view, bytes } = this.#input;
    let digits = (view.getInt32(at) ^ 0x30303030) >> (length < 4 ? 32 - 8 * length : 0);
    if (digits & 0xf0f0f0f0) return -1;
    // From a value a byte to a value a half-byte.
    digits = (digits | (digits >> 4)) & 0xff00ff;
    digits = (digits | (digits >> 8)) & 0xffff;
    if (length < 5) return digits;
    const fifth = bytes[at + 4] ^ 0x30;
    return fifth > 9 ? -1 : (digits << 4) | fifth;
  }

  #scanApart(start: number, limit: number): number {
    const { bytes } = this.#input;
    const { size, headLength } = this.#ranking;
    const kinds = this.#kinds;
    let count = 0;
    let head = 0;
    let tail = 0;
    let gaps = 0;
    let brackets = 0;
    let breaks = 0;
    let lineEnds = 0;
    let at = start;
    for (; at < limit; at++) {
      const kind = kinds[bytes[at]];
      if (kind < GAP) {
        if (count < headLength) head = (head << 4) | kind;
        else if (count < size) tail = (tail << 4) | kind;
        else break;
        count++;
      } else if (kind === GAP) {
        gaps |= 1 << count;
      } else if (kind === BRACKET) {
        brackets |= 1 << count;
      } else if (kind === LINE_END && this.#betweenRows & ~breaks & (1 << count)) {
        if (bytes[at] === CR && bytes[at + 1] === LF && at + 1 < limit) at++;
        breaks |= 1 << count;
        lineEnds++;
      } else {
        break;
      }
    }
    this.end = at;
    this.lineEnds = lineEnds;
    if (count !== size) return -1;
    const apart = (gaps | brackets | breaks) & this.#betweenDigits;
    const isGrouped =
      this.#isByRows(breaks) &&
      this.#isByRows(brackets & this.#betweenDigits) &&
      (apart === this.#betweenDigits || this.#isByRows(apart));
    return isGrouped ? this.#ranking.join(head, tail) : -1;
  }

  #isByRows(places: number): boolean {
    return places === 0 || places === this.#betweenRows;
  }
}
