import type { Board } from '../../../core/board.js';
import { contentOf, countCells, tokenise } from '../../../core/spelling.js';
import { isPosition, rowLength } from '../likeness.js';
import type { Records } from '../records.js';

/** One or more rows of a grid. */
interface Part {
  text: string;
  line: number;
  rows: number;
  /** How many blank lines, or brackets around another grid, come before it. */
  gap: number;
}

/** How many rows of a grid a piece stands for; 0 if it is something else. */
export function rowsIn(board: Board, text: string): number {
  const row = rowLength(board);
  if (!row) return 0;
  const content = contentOf(text);
  const { length } = content;
  if (length >= board.size || length === 0 || countCells(content) < length / 2) return 0;
  if (length % row === 0) return length / row;
  // A mistyped row still takes a row's place, or every later grid would be out of step.
  return Math.abs(length - row) === 1 ? 1 : 0;
}

/** Whether a line is the board's side, as in `3`, or its rows and columns, as in `2 3`. */
export function isSizeLine(board: Board, text: string): boolean {
  const columns = rowLength(board);
  const rows = board.size / columns;
  const said = tokenise(text.replace(/(?<=\d) ?[x×] ?(?=\d)/, ' ')).join(' ');
  return said === `${rows} ${columns}` || (rows === columns && said === `${rows}`);
}

/** Joins rows into grids, and keeps in step when a row is mistyped or missing. */
export class GridJoiner {
  readonly #records: Records;
  readonly #height: number;
  readonly #parts: Part[] = [];

  constructor(records: Records) {
    this.#records = records;
    this.#height = records.board.size / rowLength(records.board);
  }

  get isEmpty(): boolean {
    return this.#parts.length === 0;
  }

  /** Takes a text if it is part of a grid. */
  add(text: string, line: number, gap: number): boolean {
    const rows = rowsIn(this.#records.board, text);
    if (rows === 0) return false;
    this.#parts.push({ text, line, rows, gap });
    this.#join(false);
    return true;
  }

  release(): void {
    this.#join(true);
  }

  #join(isLast: boolean): void {
    const width = rowLength(this.#records.board);
    while (!this.isEmpty) {
      const parts = this.#parts.splice(0, this.#partsInGrid(isLast));
      if (parts.length === 0) return;
      // Without one true row, these are short lines that happen to be neighbours.
      const isGrid = parts.some(({ text }) => contentOf(text).length % width === 0);
      if (isGrid) this.#records.addText(parts[0].line, textOf(parts));
      else for (const { line, text } of parts) this.#records.addText(line, text);
    }
  }

  /** How many of the parts make up the first grid; 0 until that can be told. */
  #partsInGrid(isLast: boolean): number {
    const parts = this.#parts;
    let rows = parts[0].rows;
    for (let index = 1; ; index++) {
      if (rows >= this.#height) return index;
      if (index === parts.length) return isLast ? index : 0;
      rows += parts[index].rows;
      const startsAnew = rows > this.#height || this.#startsAnew(index, isLast);
      if (startsAnew === undefined) return 0;
      if (startsAnew) return index;
    }
  }

  /** Whether a part begins the next grid though this one is short; undefined until that is known. */
  #startsAnew(index: number, isLast: boolean): boolean | undefined {
    const parts = this.#parts;
    const above = contentOf(textOf(parts.slice(0, index)));
    const repeats = new Set(
      [...contentOf(parts[index].text)].filter((tile) => above.includes(tile)),
    );
    // One repeated tile is a slip.
    if (repeats.size > 1) return true;

    // A gap divides grids, unless the rows are all spaced out, or it is a stray blank line.
    const { gap } = parts[index];
    if (gap === 0 || (index > 1 && gap <= parts[index - 1].gap)) return false;
    const gapAt = (at: number): number | undefined =>
      parts[at]?.gap ?? (isLast ? Infinity : undefined);
    const next = gapAt(index + 1);
    if (next === undefined) return undefined;
    if (next >= gap) return false;
    if (repeats.size > 0) return true;
    const afterGrid = gapAt(index + this.#height);
    if (afterGrid === undefined) return undefined;
    const grid = textOf(parts.slice(index, index + this.#height));
    return afterGrid >= gap && isPosition(this.#records.board, grid);
  }
}

function textOf(parts: Part[]): string {
  return parts.map(({ text }) => text).join(' / ');
}
