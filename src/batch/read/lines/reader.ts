import { contentOf, TOKEN, tokenise } from '../../../core/spelling.js';
import type { RecordReader } from '../detected.js';
import { isLineEnd } from '../input.js';
import { isCount, rowLength, standsAlone } from '../likeness.js';
import { LONGEST_TEXT, PAUSE, type Records } from '../records.js';
import { Scanner } from '../scanner.js';
import { ExampleFilter } from './examples.js';
import { GridJoiner, isSizeLine } from './grids.js';
import { dataOf, NARROW_CELL, RULE } from '../noise.js';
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
  readonly #scanner: Scanner;
  readonly #grids: GridJoiner;
  readonly #examples: ExampleFilter;
  readonly #style: GridStyle;
  /** The work that is left on the current line. */
  #rest?: Generator<undefined, void>;
  #blankLines = 0;

  constructor(records: Records, style: GridStyle = {}) {
    this.#records = records;
    this.#scanner = new Scanner(records.board, records.input, 'line');
    this.#grids = new GridJoiner(records);
    this.#examples = new ExampleFilter(records.board);
    this.#style = style;
  }

  get isWithinLine(): boolean {
    return this.#rest !== undefined;
  }

  get isWithinGrid(): boolean {
    return !this.#grids.isEmpty;
  }

  step(): boolean {
    if (!this.isWithinLine && !this.isWithinGrid) this.#readWholePositions();
    return this.#records.block.isFull || this.stepInLine();
  }

  /** A step that goes no further than the end of the line. */
  stepInLine(): boolean {
    const records = this.#records;
    const { input } = records;
    if (!this.#rest) {
      if (input.unread === 0) return false;
      const { line } = input;
      const text = input.takeLine();
      const data = this.#dataOn(line, text);
      // Only a short line is quoted as it was written, so that a long one need not be kept twice.
      const written = text.length > LONGEST_TEXT ? data : text.trim();
      if (data !== undefined) this.#rest = this.#readPieces(line, data, written);
    }
    if (this.#rest?.next().done) this.#rest = undefined;
    records.tire();
    return true;
  }

  release(): void {
    this.#grids.release();
  }

  /** Reads on while each line or grid is one position with nothing to cut or take off. */
  #readWholePositions(): void {
    const { board, input, block } = this.#records;
    const scanner = this.#scanner;
    while (input.at < input.end && !block.isFull) {
      if (isLineEnd(input.bytes[input.at])) {
        input.pass(input.at);
        continue;
      }
      if (isLineEnd(input.bytes[input.at + board.size])) scanner.scanRuns(block);
      const rank = scanner.scan(input.at, input.end);
      const { end } = scanner;
      input.need(end);
      if (rank < 0 || !isLineEnd(input.bytes[end])) return;
      block.add(input.line, rank);
      input.pass(end, scanner.lines);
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
      if (!piece) records.tire(PAUSE);
      if (records.isBusy) yield;
    }
  }

  /** What a line adds to the batch: nothing if it is blank, undefined if it is not even a gap. */
  #dataOn(line: number, text: string): string | undefined {
    const { board, findings } = this.#records;
    const isBetweenGrids = this.#grids.isEmpty;
    const isFirst = this.#records.count === 0 && isBetweenGrids;
    const data = dataOf(board, text);
    if (!isFirst && this.#examples.skips(text, data, this.#records.count)) {
      this.release();
      return void findings.skipped('answers-skipped', text, line);
    }
    // One column of a spreadsheet, with a cell that is empty or too narrow.
    if (text === '""') return void this.#records.addText(line, text);
    if (!data && NARROW_CELL.test(text)) findings.skipped('comment-or-cell', text, line);

    // Within a grid, #23 does not number a case: it is a row with a slip.
    const isRow = !isBetweenGrids && !data && contentOf(text).length === rowLength(board);
    if (isRow && /^\s*# ?\d+\s*$/.test(text)) return text;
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
    const isApart = standsAlone(board, next) || /^[[(]?[\s,]+[[(]|^[[(][[(\d]/.test(rest);
    // Within brackets, a digit too many is a slip.
    const comesOutEven = length % board.size === 0 && !/^[[(]/.test(data);
    if (length < board.size || !(isApart || comesOutEven)) return data;
    findings.count = { text: count, line };
    return rest;
  }
}
