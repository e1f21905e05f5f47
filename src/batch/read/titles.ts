import type { Board } from '../../core/board.js';
import { countCells, tokenise } from '../../core/spelling.js';
import { DISTINCTIVE_SIZE, isPosition } from './likeness.js';
import { SPREADSHEET_ERROR } from './noise.js';

const DATE = /^\W*(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?![\d/.-])/;
const WORDS_OR_RULE = /(?![xX])[\p{L}\ufffd]|^[-=*]{3}/u;

/** Whether a line above the data is a title, and not a count or an attempt at a position. */
export function isTitle(board: Board, line: string): boolean {
  const tokens = tokenise(line.slice(0, 1000));
  const joined = tokens.join('');
  if (!joined || SPREADSHEET_ERROR.test(line)) return false;
  if (!/\d|^[x_]$/i.test(joined)) return true;
  const isDated = DATE.test(line);
  if (!(isDated || WORDS_OR_RULE.test(joined)) || holdsPosition(board, line, tokens)) return false;

  const { size, columns = size } = board;
  const startsWithAttempt = tokens[0].length === size && resembles(tokens[0], size);
  return isDated || !(resembles(joined, columns) || startsWithAttempt);
}

function holdsPosition(board: Board, line: string, tokens: string[]): boolean {
  const { size } = board;
  // Digits set apart, perhaps with a word such as null in one's place.
  const loneDigits = tokens.filter((token) => /^\d$/.test(token)).length;
  if (loneDigits >= Math.max(DISTINCTIVE_SIZE, size - 2)) return true;
  const words = [...tokens, ...(line.slice(0, 1000).match(/\d+/g) ?? [])];
  return size >= DISTINCTIVE_SIZE && words.some((word) => isPosition(board, word));
}

/** Whether the text is a slip or two away from `length` digits or more. */
function resembles(text: string, length: number): boolean {
  const cells = countCells(text);
  const slips = text.length - cells;
  return cells >= length - 2 && slips <= 2 && cells > slips;
}
