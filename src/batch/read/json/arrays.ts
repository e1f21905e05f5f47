import type { Board } from '../../../core/board.js';
import { contentOf, countCells, plain } from '../../../core/spelling.js';
import { rowsIn } from '../lines/grids.js';
import { CLOSER, END, OBJECT, type Cursor } from './cursor.js';

/** In bytes. No position is as long, however it is indented. */
export const LONGEST_POSITION = 4096;
const ELEMENTS_STUDIED = 30;

/** What an array is: one position, a list of records, or one record such as `[1, "1324506"]`. */
export type Shape = 'position' | 'list' | 'tuple' | 'empty';

/** Judges the array at the cursor by its first elements, and leaves the cursor where it is. */
export function shapeOf(board: Board, cursor: Cursor): Shape {
  const { at, line } = cursor;
  const elements = elementsOf(cursor);
  cursor.at = at;
  cursor.line = line;
  if (!elements) return 'list';
  if (elements.length === 0) return 'empty';
  const wholeLength = Math.max(board.size - 1, Math.min(board.size, 4));
  const parts = elements.filter((text) => text.length === 1 || rowsIn(board, text) > 0);
  const wholes = elements.filter(
    (text) => !parts.includes(text) && countCells(text) >= wholeLength,
  );
  if (wholes.length === 0) return parts.length < elements.length / 2 ? 'list' : 'position';
  return wholes.length < elements.length && elements.length < ELEMENTS_STUDIED ? 'tuple' : 'list';
}

/** The content of each, unless one is an object or too long to be a position. */
function elementsOf(cursor: Cursor): string[] | undefined {
  const limit = cursor.at++ + LONGEST_POSITION;
  const elements: string[] = [];
  while (elements.length < ELEMENTS_STUDIED) {
    const kind = cursor.peek();
    if (kind === CLOSER || kind === END) break;
    const start = cursor.at;
    if (kind === OBJECT || !cursor.passValue(limit)) return undefined;
    elements.push(contentOf(plain(cursor.textOf(start, cursor.at).slice(0, LONGEST_POSITION))));
  }
  return elements;
}
