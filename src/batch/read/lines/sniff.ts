import type { Board } from '../../../core/board.js';
import { contentOf, countCells, tokenise } from '../../../core/spelling.js';
import {
  isCount,
  isPosition,
  likeness,
  standsAlone,
  readsAsPosition,
  rowLength,
} from '../likeness.js';
import type { Sample, SampleLine } from '../sample.js';
import { isSizeLine, rowsIn } from './grids.js';
import { piecesOf } from './pieces.js';

const LOOKED_AT = 1000;

/** How many positions a line holds, if it holds nothing else, or only a count in front. */
export function positionsOn(board: Board, data: string, mayHaveCount = false): number {
  const pieces = [...piecesOf(board, data.slice(0, LOOKED_AT))].filter((piece) => !!piece);
  if (data.length > LOOKED_AT) pieces.pop();
  const positions = pieces.filter(({ text }) => readsAsPosition(board, contentOf(text))).length;
  if (positions === pieces.length) return positions;
  const [count = ''] = tokenise(data);
  if (!mayHaveCount || !isCount(board, count)) return 0;
  const rest = positionsOn(board, data.replace(count, ''));
  return rest === Number(count) || data.length > LOOKED_AT ? rest : 0;
}

/** Whether a line can only be a plain one, right or wrong, and never the first row of a table. */
export function isPlainLine(board: Board, { text, data }: SampleLine): boolean {
  const hasEmptyCell = /^[,;|]|[^)\]][,;|]$/.test(data) || /^\t|\t$/.test(text);
  if (hasEmptyCell) return false;
  const tokens = tokenise(data);
  if (tokens.length === 1 || tokens.every((token) => token.length === 1)) return true;
  const isUniform =
    tokens.every((token) => standsAlone(board, token)) ||
    !tokens.some((token) => likeness(board, token));
  if (isUniform && /^[\d ]+$/.test(data)) return true;
  return positionsOn(board, data) > 0 || positionsOn(board, data, true) > 1;
}

export function isRow(board: Board, data: string): boolean {
  return rowsIn(board, data) > 0;
}

/** Whether the line at `index`, above the first position, is a number of them. */
export function isCountLine(board: Board, sample: Sample, index: number): boolean {
  const tokens = tokenise(sample.line(index)!.data);
  if (tokens.length !== 1 || !isCount(board, tokens[0])) return false;
  return tokens[0].length === 1 || tokens[0][0] === '+' || !startsGrid(board, sample, index);
}

/** The same for a line such as `3 3`. A side alone is a count until the end shows otherwise. */
export function isSizeLineAt(board: Board, sample: Sample, index: number): boolean {
  const { data } = sample.line(index)!;
  if (!isSizeLine(board, data)) return false;
  const [rows, columns = rows] = data.match(/\d/g)!;
  return rows === columns || !startsGrid(board, sample, index);
}

/** Whether a line is likelier the first row of a grid than a number above one. */
function startsGrid(board: Board, sample: Sample, index: number): boolean {
  const height = board.size / rowLength(board);
  const rows: string[] = [];
  const tiles = (from: number): number =>
    new Set(contentOf(rows.slice(from, from + height).join(' '))).size;
  for (let at = index; rows.length <= height && at < index + 4 * height; at++) {
    const line = sample.line(at);
    const endsGrid = rows.length > 1 && at === index + rows.length;
    if (line?.kind === 'blank' && !endsGrid) continue;
    if (!line || !isRow(board, line.data)) break;
    // The rows of a grid are spelt alike.
    if (rows.length === 1 && countCells(rows[0]) > 1 && isSpaced(rows[0]) !== isSpaced(line.data)) {
      if (contentOf(rows[0]).length !== rowLength(board)) return false;
    }
    rows.push(line.data);
    if (rows.length === height && isPosition(board, rows.join(' '))) return true;
  }
  return rows.length > 1 && (rows.length <= height || tiles(0) > tiles(1));
}

function isSpaced(row: string): boolean {
  return tokenise(row).length > 1;
}
