import { contentOf, plain } from '../../../core/spelling.js';
import type { RecordReader } from '../detected.js';
import { isPosition, likeness, readsAsPosition, UNLIKE } from '../likeness.js';
import { dataOf, withoutNoise } from '../noise.js';
import type { Records } from '../records.js';
import { DelimitedRow } from './delimited.js';
import type { Splitter } from './drawn.js';

/** The delimiter of a CSV file and its like, or how to cut the lines of a drawn table. */
export type Format = string | Splitter;

export interface Layout {
  format: Format;
  /** From 0. */
  column: number;
  /** Empty where the table has no header. */
  headings: string[];
}

/** Empty cells, or a rule across the table. */
const NO_CONTENT = /^[\s,;|:"=+\u2500-\u257f-]*$/;
/** As database shells end a table. */
const FOOTER = /^\(?\d+ rows?(?:\)| in set.*)$/;

/** Whether a line of a table holds no row, wherever its cells are cut. */
export function isFiller(line: string): boolean {
  const text = plain(line).trim();
  return NO_CONTENT.test(text) || FOOTER.test(text) || (!/^[#/]/.test(text) && !withoutNoise(text));
}

/** Reads one column of a table. A record is a row. */
export class TableReader implements RecordReader {
  readonly #records: Records;
  readonly #layout: Layout;
  readonly #rows: DelimitedRow | Splitter;
  #rowsAboveHeader = 0;

  constructor(records: Records, layout: Layout) {
    const { format } = layout;
    this.#records = records;
    this.#layout = layout;
    this.#rows = typeof format === 'string' ? new DelimitedRow(records.input, format) : format;
  }

  step(): boolean {
    const { input } = this.#records;
    if (input.unread === 0) return false;
    if (this.#rows instanceof DelimitedRow) {
      this.#readDelimited(this.#rows);
    } else {
      const { line } = input;
      const text = input.takeLine();
      this.#add(line, text, this.#rows(plain(text)));
    }
    return true;
  }

  #readDelimited(row: DelimitedRow): void {
    const records = this.#records;
    const { input } = records;
    const { column, headings } = this.#layout;
    while (input.at < input.end && !records.isBusy) {
      const { line } = input;
      row.split();
      input.pass(row.end, row.lines);
      if (row.isUnclosed) {
        records.refuse(line, row.text, { code: 'unclosed-quote' });
      } else if (
        column >= row.width ||
        !records.addBytes(line, row.starts[column], row.starts[column + 1] - 1)
      ) {
        this.#add(line, row.text, row.cells);
      }
      if (row.lines > 1 || row.width > headings.length) this.#checkShape(row, line);
    }
  }

  /** Points out a row that is sound CSV, but probably not what was meant. */
  #checkShape(row: DelimitedRow, line: number): void {
    const { board, findings } = this.#records;
    const { column, headings } = this.#layout;
    const holdsPosition = (cell = ''): boolean => isPosition(board, cell);
    const extra = row.width - headings.length;
    if (row.lines > 1) {
      const lines = row.text.split(/[\r\n]+/, 10);
      const rows = lines.filter((text) =>
        holdsPosition(text.split(row.delimiter, column + 1)[column]),
      );
      if (rows.length > 1) findings.notice({ code: 'quote-joins-rows', line });
    } else if (column > 0 && holdsPosition(row.cellAt(column + extra))) {
      findings.notice({ code: 'row-too-wide', line });
    }
    this.#records.tire();
  }

  #add(line: number, text: string, cells: string[]): void {
    const records = this.#records;
    const { board } = records;
    const { column, headings } = this.#layout;
    const cell = (cells[column] ?? '').trim();
    // A cell may be wrapped as a line may, but what looks like a comment alone is its text.
    const data = dataOf(board, cell) || cell;
    records.tire();
    if (!readsAsPosition(board, contentOf(data))) {
      const isHeaderAgain =
        cell && headingOf(cell).toLowerCase() === headings[column].toLowerCase();
      if (isHeaderAgain) this.#rowsAboveHeader = records.count;
      // A lone dash stands for a missing value, except in the rule that Markdown has below a header.
      const isDash = cell === '-' && records.count > this.#rowsAboveHeader;
      if (isHeaderAgain || (isFiller(text) && !isDash)) return;
      if (this.#isComment(text, cells, data)) {
        if (cells.length < headings.length) return;
        return records.findings.skipped('comment-or-cell', text, line);
      }
    }
    if (data) records.addText(line, data, isPosition(board, data) ? data : cell);
    else records.refuse(line, text.trim(), { code: 'position-missing' });
  }

  /** Tables have no comments, but people write them. `#hard,` and `#N/A` start rows. */
  #isComment(text: string, cells: string[], data: string): boolean {
    const { board } = this.#records;
    const isMarked = cells.length === 1 ? !dataOf(board, text) : /^\s*(?:#+\s|\/\/)/.test(text);
    return isMarked && likeness(board, data) === UNLIKE;
  }
}

/** A heading without its quotes or emphasis. */
export function headingOf(cell: string): string {
  return plain(cell.slice(0, 200))
    .replace(/^["'*`\s]+|["'*`\s]+$/g, '')
    .replaceAll('""', '"');
}
