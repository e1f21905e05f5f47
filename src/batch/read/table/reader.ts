import { contentOf, plain } from '../../../core/spelling.js';
import type { RecordReader } from '../candidate.js';
import type { AnsweredRecord } from '../fast-path.js';
import { isPosition, likeness, readsAsPosition } from '../likeness.js';
import { dataOf, withoutNoise } from '../noise.js';
import type { Records } from '../records.js';
import { DelimitedRow, QUOTE } from './delimited.js';
import type { Splitter } from './drawn.js';

/** The delimiter of a CSV file and its like, or how to cut the lines of a drawn table. */
export type TableFormat = string | Splitter;

export interface TablePlan {
  format: TableFormat;
  /** From 0. */
  column: number;
  /** How many columns a position takes: one, or one for each face. */
  span: number;
  /** Empty where the table has no header. */
  headings: string[];
}

/** Empty cells, or a rule across the table. */
const NO_CONTENT = /^[\s,;|:"=+\u2500-\u257f-]*$/;
/** As database shells end a table. */
const FOOTER = /^\(?\d+ rows?(?:\)| in set.*)$/;
/** A row that is commented out. `#hard,` and `#N/A` start rows, and `# |` a header. */
export const COMMENTED = /^\s*(?:#+|\/\/) +[^\s|]/;
const REMARK = /^\s*(?:#|\/\/)[^,;|\t]*$/;

/** Whether a line of a table holds no row, wherever its cells are cut. */
export function isFiller(line: string): boolean {
  const text = plain(line).trim();
  return NO_CONTENT.test(text) || FOOTER.test(text) || (!/^[#/]/.test(text) && !withoutNoise(text));
}

/** A heading without its quotes or emphasis. */
export function headingOf(cell: string): string {
  return plain(cell.slice(0, 200))
    .replace(/^["'*`\s]+|["'*`\s]+$/g, '')
    .replaceAll('""', '"');
}

/** Reads the positions of a table. A record is a row. */
export class TableReader implements RecordReader {
  readonly #records: Records;
  readonly #plan: TablePlan;
  readonly #rows: DelimitedRow | Splitter;
  #rowsAboveHeader = 0;

  constructor(records: Records, plan: TablePlan) {
    const { format } = plan;
    this.#records = records;
    this.#plan = plan;
    this.#rows = typeof format === 'string' ? new DelimitedRow(records.input, format) : format;
  }

  step(): boolean {
    const records = this.#records;
    const { input } = records;
    const { line } = input;
    const { column, span, headings } = this.#plan;
    const row = this.#rows;
    if (input.unread === 0) return false;
    records.spend();
    if (!(row instanceof DelimitedRow)) {
      const text = input.takeLine();
      this.#add(line, text, row(plain(text)));
      return true;
    }
    row.split();
    input.pass(row.end, row.lines);
    if (row.isUnclosed) {
      records.refuse(line, row.text, { code: 'unclosed-quote' });
      return true;
    }
    const isAnswered = this.#add(line, row.text, row.cellsUpTo(column + span));
    if (row.lines > 1 || row.width > headings.length) this.#checkShape(row, line);
    else if (isAnswered && row.width >= column + span) {
      records.fastPath?.learn(() => this.#describe(row, line));
    }
    return true;
  }

  /** Points out a row that is sound CSV, but probably not what was meant. */
  #checkShape(row: DelimitedRow, line: number): void {
    const { board, findings } = this.#records;
    const { column, headings } = this.#plan;
    const holdsPosition = (cell = ''): boolean => isPosition(board, cell);
    if (row.lines > 1) {
      const lines = row.text.split(/[\r\n]+/, 10);
      const rows = lines.filter((text) =>
        holdsPosition(text.split(row.delimiter, column + 1)[column]),
      );
      if (rows.length > 1) findings.notice('quote-joins-rows', row.text, line);
    } else {
      const isLost = (cell: string, index: number): boolean =>
        (index >= headings.length || index === column + row.width - headings.length) &&
        holdsPosition(cell);
      if (row.cellsUpTo().some(isLost)) findings.notice('row-too-wide', row.text, line);
    }
  }

  /** Returns whether the row was answered. */
  #add(line: number, text: string, cells: string[]): boolean {
    const records = this.#records;
    const { board } = records;
    const { column, span, headings } = this.#plan;
    const own = cells.slice(column, column + span);
    const cell = own.join(' ').trim();
    // A cell may be wrapped as a line may, but what looks like a comment alone is its text.
    const data = dataOf(board, cell) || cell;
    const isBad = !readsAsPosition(board, contentOf(data));
    const isRemark = isBad && REMARK.test(text) && !dataOf(board, text) && !likeness(board, data);
    if (isRemark || COMMENTED.test(text)) {
      records.skipComment(line, text, !isRemark && cells.length >= Math.max(2, column + span));
      return false;
    }
    if (isBad) {
      const isHeaderAgain =
        cell && headingOf(own[0]).toLowerCase() === headings[column].toLowerCase();
      if (isHeaderAgain) this.#rowsAboveHeader = records.count;
      // A lone dash stands for a missing value, except in the rule that Markdown has below a header.
      const isDash = cell === '-' && records.count > this.#rowsAboveHeader;
      if (isHeaderAgain || (isFiller(text) && !isDash)) return false;
      if (records.skipsRepeatedTitle(line, text)) return false;
    }
    if (data) return records.addText(line, data, isPosition(board, data) ? data : cell);
    records.refuse(line, text.trim(), { code: 'position-missing' });
    return false;
  }

  #describe(row: DelimitedRow, line: number): AnsweredRecord {
    const { column, span } = this.#plan;
    const { bytes } = this.#records.input;
    const { starts, start, width } = row;
    const bare = new RegExp(`["${row.delimiter}]`);
    const others = [...Array(width).keys()]
      .filter((index) => index < column || index >= column + span)
      .map((index) => {
        const quotes = Number(bytes[starts[index]] === QUOTE);
        const [start, end] = [starts[index] + quotes, starts[index + 1] - 1 - quotes];
        return { start, end, stops: quotes ? /"/ : bare };
      });
    return { start, line, position: [starts[column], starts[column + span] - 1], others };
  }
}
