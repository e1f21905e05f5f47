import type { Board } from '../../core/board.js';
import { readPosition } from '../../core/position.js';
import type { Fault } from '../../core/problem.js';
import { clip } from '../../core/template.js';

const TITLES_QUOTED = 10;

/** Collects what there is to say about a batch as a whole. */
export class Findings {
  readonly #board: Board;
  readonly #notices: Fault[] = [];
  #titles = 0;
  #count?: { text: string; line: number };

  constructor(board: Board) {
    this.#board = board;
  }

  /** Keeps only the first notice of its kind. */
  noticeOnce(fault: Fault): void {
    if (!this.#notices.some(({ code }) => code === fault.code))
      this.#notices.push({ ...fault, isNotice: true });
  }

  title(text: string, line: number): void {
    if (++this.#titles > TITLES_QUOTED) return;
    this.#notices.push({
      code: 'title-skipped',
      values: { text: clip(text.trim(), 80) },
      line,
      isNotice: true,
    });
  }

  count(text: string, line: number): void {
    this.#count = { text, line };
  }

  conclude(found: number): Fault[] {
    const faults = [...this.#notices];
    if (this.#titles > TITLES_QUOTED) {
      faults.push({
        code: 'titles-skipped',
        values: { count: this.#titles - TITLES_QUOTED },
        isNotice: true,
      });
    }
    if (!this.#count) return found > 0 ? faults : [...faults, { code: 'no-positions' }];
    const { text, line } = this.#count;
    const count = Number(text);
    if (count === found) return faults;
    faults.push({ code: 'count-mismatch', values: { count, found }, line });
    const cause = readPosition(this.#board, [text], text);
    if (typeof cause !== 'string' && text[0] !== '+' && text.length >= this.#board.size - 1) {
      faults.push({ code: 'count-or-position', values: { text }, cause, line, isNotice: true });
    }
    return faults;
  }
}
