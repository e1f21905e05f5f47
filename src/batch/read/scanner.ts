import type { Board } from '../../core/board.js';
import { emptyMarks } from '../../core/position.js';
import { rankingFor, type Ranking } from '../../core/ranking.js';
import { MOST_ROWS, type Block } from './block.js';
import { CR, LF, type Input } from './input.js';

// What a byte is to the scanner. A digit is its own value.
const GAP = 10;
const BRACKET = 11;
const LINE_END = 12;
const OTHER = 13;
/** Bits for one set of places. The last overlaps the next set's first, and neither matters. */
const PLACES = 10;
const ZERO = 0x30;
const ZEROS = 0x30303030;

/** Reads a position straight from ASCII bytes, for every dialect, without making a string. */
export class Scanner {
  /** Where the last scan stopped. */
  end = 0;
  /** How many lines the position was on. */
  lines = 1;
  readonly #input: Input;
  readonly #ranking: Ranking;
  readonly #kinds = new Uint8Array(256).fill(OTHER);
  /** Sets of places, where bit n is the place after n digits. */
  readonly #betweenDigits: number;
  readonly #betweenRows: number;
  readonly #height: number;

  /** Within a `cell`, a line end is one more gap. Within a `line`, only a grid goes past one. */
  constructor(board: Board, input: Input, within: 'line' | 'cell') {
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

  /**
   * Adds a row for each line that is one run of digits, as in the judge's format, and stops at the
   * first other line. Such lines are all as long as each other, so their ends need no searching for.
   */
  scanRuns(block: Block): void {
    const input = this.#input;
    const { bytes, view } = input;
    const { ranks, lines } = block;
    const ranking = this.#ranking;
    const { size } = ranking;
    const last = input.end - size - 1;
    const lineOfRowZero = input.line - block.length;
    let { at } = input;
    let row = block.length;
    while (at < last && row < MOST_ROWS) {
      let end = at + size;
      if (bytes[end] !== LF && (bytes[end++] !== CR || bytes[end] !== LF)) break;
      const rank = rankOfRun(ranking, view, at);
      if (rank < 0) break;
      lines[row] = lineOfRowZero + row;
      ranks[row++] = rank;
      at = end + 1;
    }
    input.at = at;
    input.line = lineOfRowZero + row;
    block.length = row;
  }

  /** The rank of the position that is all there is between two places, or -1. */
  scanCell(start: number, end: number): number {
    const { bytes, view } = this.#input;
    const kinds = this.#kinds;
    const isQuoted = kinds[bytes[start]] === GAP && kinds[bytes[end - 1]] === GAP;
    const margin = isQuoted ? 1 : 0;
    const isRun = end - start - 2 * margin === this.#ranking.size;
    const rank = isRun ? rankOfRun(this.#ranking, view, start + margin) : -1;
    if (rank >= 0) return rank;
    const spelt = this.scan(start, end);
    return this.end === end ? spelt : -1;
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

/** Takes the digits four at a time. Each half of a position is a hexadecimal number to `Ranking`. */
function rankOfRun(ranking: Ranking, view: DataView, at: number): number {
  const { headLength, tailLength } = ranking;
  let head = (view.getInt32(at) ^ ZEROS) >> (32 - 8 * Math.min(4, headLength));
  let tail = (view.getInt32(at + headLength) ^ ZEROS) >> (32 - 8 * Math.min(4, tailLength));
  if ((head | tail) & ~0x0f0f0f0f) return -1;
  head = squeeze(head);
  tail = squeeze(tail);
  if (headLength > 4) {
    const fifth = view.getUint8(at + 4) ^ ZERO;
    const last = view.getUint8(at + headLength + tailLength - 1) ^ ZERO;
    if ((fifth | last) > 15) return -1;
    head = (head << 4) | fifth;
    if (tailLength > 4) tail = (tail << 4) | last;
  }
  return ranking.join(head, tail);
}

/** From a digit a byte to a digit a half-byte. */
function squeeze(digits: number): number {
  const pairs = (digits | (digits >> 4)) & 0xff00ff;
  return (pairs | (pairs >> 8)) & 0xffff;
}
