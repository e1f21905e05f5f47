import { countCells, plain } from '../../core/spelling.js';
import { withoutNoise } from './noise.js';
import { DISTINCTIVE_SIZE } from './titles.js';

/** One row of a table, cut down to what a batch needs. */
export interface TableRow {
  line: number;
  /** The row's first line, as written. */
  text: string;
  cell: string;
}

const DELIMITERS = ['\t', ',', ';', '|', ' '];
const HEADING = /^["'*`\s]*(position|局面|位置)["'*`\s]*$/i;
/** Empty cells, or the rule under a Markdown table's header. */
const NO_CONTENT = /^[\s,;|:"=+-]*$/;
/** A first cell such as #2, which is no comment. */
const NUMBERED = /^#\d/;
const LONGEST_CELL = 1000;

/** Reads the position column of a CSV, TSV, Markdown or space-aligned table, a line at a time. */
export class Table {
  readonly column: number;
  readonly #delimiter: string;
  /** The row whose quoted cell runs on to the next line, and which cell that is. */
  #open?: TableRow;
  #cellIndex = 0;

  /** The table that this line is the header of, if it is one. */
  static under(header: string): Table | undefined {
    if (!/position|局面|位置/i.test(header)) return undefined;
    // A comment is no header, but "#" can be the name of the first column.
    if (!withoutNoise(header) && !/^\s*#[\t,;|]/.test(header)) return undefined;
    for (const delimiter of DELIMITERS) {
      const cells = (delimiter === ' ' ? squeeze(header) : header).split(delimiter);
      const column = cells.findIndex((cell) => HEADING.test(cell));
      if (column >= 0 && cells.length > 1) return new Table(delimiter, column);
    }
    return undefined;
  }

  constructor(delimiter: string, column: number) {
    this.#delimiter = delimiter;
    this.column = column;
  }

  /** A row left inside a quoted cell. */
  get unclosed(): TableRow | undefined {
    return this.#open;
  }

  /** Whether a first row bears the header out: a title can hold the word "position" too. */
  fits(row: string, size: number): boolean {
    if (this.#delimiter !== ' ') {
      const isCutShort = this.column === 0 && countCells(row) >= size - 1;
      return row.includes(this.#delimiter) || /^"[^"]*$/.test(row) || isCutShort;
    }
    const cells = squeeze(row).split(' ');
    // A row of several positions is a batch under a title, not a table.
    const isPositionLike = (cell = ''): boolean => countCells(cell) >= size - 1;
    const isList = size >= DISTINCTIVE_SIZE && cells.filter(isPositionLike).length > 1;
    return cells.length > 1 && isPositionLike(cells[this.column]) && !isList;
  }

  /** Returns the row that this line completes, unless it is blank, a comment or a header. */
  read(raw: string, line: number): TableRow | undefined {
    const text =
      this.#delimiter === ' ' ? squeeze(plain(raw)) : plainIfUndelimited(raw, this.#delimiter);
    let quoted = this.#open !== undefined;
    const isComment = !withoutNoise(text) && !(this.column > 0 && NUMBERED.test(text));
    if (!quoted && (NO_CONTENT.test(text) || isComment)) return undefined;
    const row = this.#open ?? { line, text: raw, cell: '' };
    let index = quoted ? this.#cellIndex : 0;
    let mayOpen = !quoted;
    for (const character of text) {
      if (character === '"' && (quoted || mayOpen)) {
        // A doubled quote closes and opens again, and stands for one.
        if (!quoted && row.cell.trim() && index === this.column) row.cell += character;
        quoted = !quoted;
        mayOpen = true;
      } else if (character === this.#delimiter && !quoted) {
        index++;
        mayOpen = true;
      } else {
        mayOpen &&= character === ' ';
        if (index === this.column && row.cell.length < LONGEST_CELL) row.cell += character;
      }
    }
    this.#cellIndex = index;
    this.#open = quoted ? row : undefined;
    return quoted || HEADING.test(row.cell) ? undefined : row;
  }
}

function squeeze(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}

/** A full-width comma in a row that has real delimiters is part of a cell's text. */
function plainIfUndelimited(raw: string, delimiter: string): string {
  return raw.includes(delimiter) ? raw : plain(raw);
}
