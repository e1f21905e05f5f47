import type { Board } from '../../core/board.js';
import { lengthOf, type Piece } from './pieces.js';

/** Joins a position that comes in parts: a grid a row at a time, or indented JSON a digit a line. */
export class FragmentJoiner {
  readonly #size: number;
  /** The length of a row, or 0 where positions are not written in rows. */
  readonly #row: number;
  #held: Piece[] = [];
  #filled = 0;
  /** Whether what is held may be all there is, so that a repeated digit starts something new. */
  #mayBeOver = false;
  #isFirst = true;

  constructor({ size, columns = size }: Board) {
    this.#size = size;
    this.#row = columns > 1 && columns < size ? columns : 0;
  }

  get isEmpty(): boolean {
    return this.#held.length === 0;
  }

  /** How many faces a piece fills as a fragment; 0 if it is none. */
  share(piece: Piece): number {
    const length = lengthOf(piece);
    const row = this.#row;
    if (length === 1 && piece.inBrackets) return 1;
    if (!row || length === 0 || length >= this.#size) return 0;
    if (length % row === 0) return length;
    // A mistyped row still takes a row's place, or every later position would be out of step.
    return Math.abs(length - row) === 1 ? row : 0;
  }

  /** Takes a piece, and returns those that are now as whole as they will get. */
  add(piece: Piece): Piece[] {
    if (piece.tokens.length === 0) {
      this.#mayBeOver = true;
      return this.#row && this.#filled % this.#row === 0 ? [] : this.release();
    }
    const share = this.share(piece);
    const mayBeCount = this.#isFirst && /^\+?\d+$/.test(piece.tokens.join(' '));
    this.#isFirst = false;
    const digits = piece.tokens.join('');
    if (share === 0 || (mayBeCount && !this.#isExactPart(digits, share))) {
      return [...this.release(), piece];
    }
    // One repeated digit is a slip. More mean that a row is missing, and this is the next position.
    const startsAnew =
      this.#filled + share > this.#size || this.#repeats(digits) > (this.#mayBeOver ? 0 : 1);
    const ready = startsAnew ? this.release() : [];
    this.#held.push(piece);
    this.#filled += share;
    this.#mayBeOver = mayBeCount;
    return this.#filled === this.#size ? [...ready, ...this.release()] : ready;
  }

  /** Gives up what is held: as one piece, unless none of it looked like a true part. */
  release(): Piece[] {
    const held = this.#held.splice(0);
    this.#filled = 0;
    if (!held.some((piece) => lengthOf(piece) === this.share(piece))) return held;
    const tokens = held.flatMap((piece) => piece.tokens);
    return [{ line: held[0].line, tokens, text: held.map((piece) => piece.text).join(' ') }];
  }

  #isExactPart(digits: string, share: number): boolean {
    const tiles = new Set([...digits].filter((digit) => Number(digit) < this.#size));
    return digits.length === share && tiles.size === share;
  }

  #repeats(digits: string): number {
    const held = this.#held.flatMap((piece) => piece.tokens).join('');
    return [...digits].filter((digit) => held.includes(digit)).length;
  }
}
