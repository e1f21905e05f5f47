import type { Board } from '../../core/board.js';
import { readPosition } from '../../core/position.js';
import type { Fault } from '../../core/problem.js';
import { clip } from '../../core/template.js';
import type { BadEntry } from './block.js';
import { otherBoard } from './other-board.js';

const TITLES_QUOTED = 10;
const BAD_ROWS_STUDIED = 60;

interface Count {
  text: string;
  line: number;
  /** Course files put a grid's side where a judge puts the count. */
  mayBeSide?: boolean;
}

/** Collects what there is to say about a batch as a whole. */
export class Findings {
  count?: Count;
  readonly #board: Board;
  readonly #faults: Fault[] = [];
  readonly #badTexts: string[] = [];
  #badRows = 0;
  #titles = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  /** Keeps only the first fault of its kind. */
  report(fault: Fault): void {
    if (!this.#faults.some(({ code }) => code === fault.code)) this.#faults.push(fault);
  }

  notice(fault: Fault): void {
    this.report({ ...fault, isNotice: true });
  }

  skipped(
    code: 'size-skipped' | 'answers-skipped' | 'comment-or-cell',
    text: string,
    line: number,
  ): void {
    this.notice({ code, values: { text: clip(text.trim()) }, line });
  }

  title(text: string, line: number): void {
    if (++this.#titles > TITLES_QUOTED) return;
    const values = { text: clip(text.trim(), 80) };
    this.#faults.push({ code: 'title-skipped', values, line, isNotice: true });
  }

  badRow({ text }: BadEntry): void {
    if (++this.#badRows <= BAD_ROWS_STUDIED) this.#badTexts.push(text);
  }

  conclude(rows: number): Fault[] {
    const faults = [...this.#faults];
    if (this.#titles > TITLES_QUOTED) {
      const values = { count: this.#titles - TITLES_QUOTED };
      faults.push({ code: 'titles-skipped', values, isNotice: true });
    }
    const mistake = this.#badRows === rows && this.#otherBoard(rows);
    if (mistake) return [...faults, mistake];
    if (this.count) return [...faults, ...this.#checkCount(this.count, rows)];
    return rows > 0 ? faults : [...faults, { code: 'no-positions' }];
  }

  #otherBoard(rows: number): Fault | undefined {
    // A first position, or the first row of a grid, will have been taken for a count.
    const { text = '' } = this.count ?? {};
    return otherBoard(
      this.#board,
      Number(text) === rows ? this.#badTexts : [text, ...this.#badTexts],
    );
  }

  #checkCount({ text, line, mayBeSide }: Count, found: number): Fault[] {
    const count = Number(text);
    if (count === found) return [];
    if (mayBeSide && found === 1) {
      return [{ code: 'size-skipped', values: { text }, line, isNotice: true }];
    }
    const mismatch: Fault = { code: 'count-mismatch', values: { count, found }, line };
    const cause = readPosition(this.#board, text);
    if (typeof cause === 'string' || text[0] === '+' || text.length < this.#board.size - 1) {
      return [mismatch];
    }
    return [mismatch, { code: 'count-or-position', values: { text }, cause, line, isNotice: true }];
  }
}
