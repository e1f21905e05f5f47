import type { Board } from '../../core/board.js';
import { emptyMarks } from '../../core/position.js';
import { rankingFor, SET_BITS, type Ranking } from '../../core/ranking.js';
import { MOST_ROWS, type Block } from './block.js';
import { CR, LF, type InputBuffer } from './input.js';

// What a byte is to the scanner. A digit is its own value.
const GAP = 10;
const BRACKET = 11;
const LINE_END = 12;
const OTHER = 13;
/** Bits for one set of places. The last overlaps the next set's first, and neither matters. */
const PLACES = 10;

/** Reads a position straight from ASCII bytes, for every dialect, without making a string. */
export class Scanner {
  /** Where the last scan stopped. */
  end = 0;
  /** How many lines the position was on. */
  lines = 1;
  readonly #input: InputBuffer;
  readonly #ranking: Ranking;
  readonly #kinds = new Uint8Array(256).fill(OTHER);
  /** Sets of places, where bit n is the place after n digits. */
  readonly #betweenDigits: number;
  readonly #betweenRows: number;
  readonly #height: number;

  /** Within a `cell`, a line end is one more gap. Within a `line`, only a grid goes past one. */
  constructor(board: Board, input: InputBuffer, within: 'line' | 'cell') {
    const { size, columns = size } = board;
    this.#input = input;
    this.#ranking = rankingFor(size);
    this.#betweenDigits = (1 << size) - 2;
    this.#height = size / columns;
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

  /** Adds a row for each line that is one run of digits, and stops at the first other line. */
  scanRuns(block: Block): void {
    const input = this.#input;
    const { bytes, view } = input;
    const { ranks, lines } = block;
    const { size, headLength, tailLength, headKeys, tailKeys } = this.#ranking;
    const headSpare = 8 * Math.max(0, 4 - headLength);
    const tailSpare = 8 * Math.max(0, 4 - tailLength);
    const allDigits = (1 << size) - 1;
    const digitsMask = (1 << SET_BITS) - 1;
    const lastStart = input.end - size - 1;
    const lastRow = MOST_ROWS;
    const lineOfRowZero = input.line - block.length;
    let { at } = input;
    let row = block.length;
    // Such lines are all as long as each other, so they are taken four bytes at a time. The loop
    // calls nothing, not even `Ranking.join`: that nearly doubles its speed.
    while (at < lastStart && row < lastRow) {
      let end = at + size;
      if (bytes[end] !== LF && (bytes[end++] !== CR || bytes[end] !== LF)) break;
      // Each half as a digit a byte, then squeezed to a digit a half-byte.
      let head = (view.getInt32(at) ^ 0x30303030) >> headSpare;
      let tail = (view.getInt32(at + headLength) ^ 0x30303030) >> tailSpare;
      if ((head | tail) & ~0x0f0f0f0f) break;
      head = (head | (head >> 4)) & 0xff00ff;
      head = (head | (head >> 8)) & 0xffff;
      tail = (tail | (tail >> 4)) & 0xff00ff;
      tail = (tail | (tail >> 8)) & 0xffff;
      if (headLength > 4) {
        const fifth = bytes[at + 4] ^ 0x30;
        const last = bytes[at + size - 1] ^ 0x30;
        if ((fifth | last) > 15) break;
        head = (head << 4) | fifth;
        if (tailLength > 4) tail = (tail << 4) | last;
      }
      const key = (headKeys[head] + tailKeys[tail]) | 0;
      if ((key & digitsMask) !== allDigits) break;
      lines[row] = lineOfRowZero + row;
      ranks[row++] = key >>> SET_BITS;
      at = end + 1;
    }
    input.at = at;
    input.line = lineOfRowZero + row;
    block.length = row;
  }

  /** The rank of the position that is all there is between two places, or -1. */
  scanCell(start: number, end: number): number {
    const rank = this.scan(start, end);
    return this.end === end ? rank : -1;
  }

  /** Goes as far as a position could, up to `limit`. Returns the rank of what it passed, or -1. */
  scan(start: number, limit: number): number {
    const { bytes } = this.#input;
    const { size, headLength } = this.#ranking;
    const kinds = this.#kinds;
    let count = 0;
    let head = 0;
    let tail = 0;
    // Three sets of places: of the gaps, the brackets and the line ends.
    let places = 0;
    let at = start;
    for (; at < limit; at++) {
      const kind = kinds[bytes[at]];
      if (kind < GAP) {
        if (count === size) break;
        tail = (tail << 4) | kind;
        if (++count === headLength) {
          head = tail;
          tail = 0;
        }
      } else if (kind === GAP) {
        places |= 1 << count;
      } else if (kind === BRACKET) {
        places |= 1 << (PLACES + count);
      } else if (
        kind === LINE_END &&
        this.#betweenRows & ~(places >> (2 * PLACES)) & (1 << count)
      ) {
        if (bytes[at] === CR && bytes[at + 1] === LF && at + 1 < limit) at++;
        places |= 1 << (2 * PLACES + count);
      } else {
        break;
      }
    }
    this.end = at;
    const gaps = places & this.#betweenDigits;
    const brackets = (places >> PLACES) & this.#betweenDigits;
    const breaks = (places >> (2 * PLACES)) & this.#betweenDigits;
    this.lines = breaks === 0 ? 1 : this.#height;
    const apart = gaps | brackets | breaks;
    const isGrouped =
      this.#isByRows(breaks) &&
      this.#isByRows(brackets) &&
      (apart === this.#betweenDigits || this.#isByRows(apart));
    return count === size && isGrouped ? this.#ranking.join(head, tail) : -1;
  }

  #isByRows(places: number): boolean {
    return places === 0 || places === this.#betweenRows;
  }
}
