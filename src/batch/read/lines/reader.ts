import { contentOf, TOKEN, tokenise } from '../../../core/spelling.js';
import type { RecordReader } from '../candidate.js';
import { isCount, isSizeLine, rowLength, standsAlone } from '../likeness.js';
import { commentOn, dataOf, RULE } from '../noise.js';
import { LONGEST_TEXT, WORK_BUDGET, type Records } from '../records.js';
import { ExampleFilter } from './examples.js';
import { GridJoiner } from './grids.js';
import { piecesOf } from './pieces.js';

export interface GridStyle {
  /** Whether the first position was a grid, so that a rule between lines is part of a drawing. */
  isGrids?: boolean;
  /** Whether it had its size above it, so that others may too. */
  hasSizeLines?: boolean;
}

/** Reads plain lines. A record is a line, one of several positions on it, or the lines of a grid. */
export class LineReader implements RecordReader {
  readonly #records: Records;
  readonly #grids: GridJoiner;
  readonly #examples: ExampleFilter;
  readonly #style: GridStyle;
  /** The work that is left on the current line. */
  #rest?: Generator<undefined, void>;
  #blankLines = 0;
  /** Where the last record ended, and what had been read by then. */
  #mark?: { offset: number; line: number; rows: number; asides: number };

  constructor(records: Records, style: GridStyle = {}) {
    this.#records = records;
    this.#grids = new GridJoiner(records);
    this.#examples = new ExampleFilter(records.board);
    this.#style = style;
  }

  get isMidway(): boolean {
    return this.#rest !== undefined || !this.#grids.isEmpty;
  }

  step(): boolean {
    const records = this.#records;
    const { input, findings } = records;
    if (!this.#rest) {
      if (input.unread === 0) return false;
      const { line, offset } = input;
      const text = input.takeLine();
      if (this.#mark?.rows !== records.count) {
        this.#mark = { offset, line, rows: records.count, asides: findings.setAsideCount };
        if (this.isMidway) this.#mark.offset = -1;
      }
      const data = this.#dataOn(line, text);
      // Only a short line is quoted as it was written, so that a long one need not be kept twice.
      const written = text.length > LONGEST_TEXT ? data : text.trim();
      if (data !== undefined) this.#rest = this.#readPieces(line, data, written);
    }
    if (this.#rest?.next().done) this.#rest = undefined;
    records.spend();
    // Whether a line is a size or a row can hang on its digits, which the fast path does not see.
    if (!this.isMidway && !this.#style.hasSizeLines) this.#teach();
    return true;
  }

  release(): void {
    this.#grids.release();
  }

  /** Shows the fast path the lines since the last record, if they gave one answer and no more. */
  #teach(): void {
    const { input, block, findings, fastPath, count } = this.#records;
    const { offset, line, rows, asides } = this.#mark!;
    const start = input.at - (input.offset - offset);
    const isAnswered = count === rows + 1 && block.ranks[block.length - 1] >= 0;
    if (isAnswered && start >= 0 && asides === findings.setAsideCount) {
      fastPath?.learn(() => ({ start, line, position: [start, input.at] }));
    }
  }

  *#readPieces(line: number, data: string, written = data): Generator<undefined, void> {
    const records = this.#records;
    let blankLines = this.#blankLines++;
    for (const piece of piecesOf(records.board, data)) {
      if (piece) {
        const { text, gap } = piece;
        if (!this.#grids.add(text, line, gap + blankLines)) {
          this.release();
          records.addText(line, text, text === data ? written : text);
        }
        this.#blankLines = blankLines = 0;
      }
      if (!piece) records.spend(WORK_BUDGET);
      if (records.mustYield) yield;
    }
  }

  /** What a line adds to the batch: nothing if it is blank, undefined if it is not even a gap. */
  #dataOn(line: number, text: string): string | undefined {
    const records = this.#records;
    const { board, findings } = records;
    const isBetweenGrids = this.#grids.isEmpty;
    const isFirst = this.#records.count === 0 && isBetweenGrids;
    const data = dataOf(board, text);
    if (!isFirst && this.#examples.skips(text, data, this.#records.count)) {
      this.release();
      return void findings.notice('answers-skipped', text, line);
    }
    if (data && records.skipsRepeatedTitle(line, text)) return void this.release();
    // One column of a spreadsheet, with a cell that is empty.
    if (text === '""') return void this.#records.addText(line, text);

    // Within a grid, #23 does not number a case: it is a row with a slip.
    const isRow = !isBetweenGrids && !data && contentOf(text).length === rowLength(board);
    if (isRow && /^\s*# ?\d+\s*$/.test(text)) return text;
    const comment = commentOn(text);
    if (comment && !data.includes('#')) records.skipComment(line, data ? comment : text);
    if (this.#style.isGrids && RULE.test(data)) return '';
    if (this.#style.hasSizeLines && isBetweenGrids && isSizeLine(board, data)) {
      // Then the first such line was no count.
      if (!isFirst && findings.count?.mayBeSide) findings.count = undefined;
      return undefined;
    }
    return isFirst && !findings.count ? this.#withoutCount(line, data) : data;
  }

  /** Takes off a count that shares its line with the positions, as `scanf` allows. */
  #withoutCount(line: number, data: string): string {
    const { board, findings } = this.#records;
    const [count = '', next = ''] = tokenise(data);
    if (!isCount(board, count)) return data;
    const rest = data.replace(count, '');
    let length = 0;
    for (const [token] of rest.matchAll(TOKEN)) length += token.length;
    const isApart = standsAlone(board, next) || /^(?:[[(]?\+?\d+[\s,]+|\d+)[[(]/.test(data);
    // Within brackets, a digit too many is a slip.
    const comesOutEven = length % board.size === 0 && !/^[[(]/.test(data);
    if (length < board.size || !(isApart || comesOutEven)) return data;
    findings.count = { text: count, line };
    return rest;
  }
}
