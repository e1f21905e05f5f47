import type { Board } from '../../../core/board.js';
import { contentOf, tokenise } from '../../../core/spelling.js';
import { missingColumn } from '../columns.js';
import type { Dialect } from '../detected.js';
import { isCount, isPosition, likeness, rowLength } from '../likeness.js';
import type { Records } from '../records.js';
import type { Sample, SampleLine } from '../sample.js';
import { isSizeLine, rowsIn } from './grids.js';
import { piecesOf } from './pieces.js';
import { LineReader } from './reader.js';

/** Of a longer line, the start is enough to judge it by. */
const LOOKED_AT = 1000;
/** A cell, for each way that a table may be divided. */
const CELLS = ['\t', ',', ';', '|', ' '].map(
  (divider) => new RegExp(`"[^"]*"|[^${divider}]+`, 'g'),
);

/** Reads plain lines or grids, from the first line of the sample on. */
export function linesDialect(
  records: Records,
  sample: Sample,
  hasSizeLine: boolean,
  asked?: string,
): Dialect {
  const { board, findings } = records;
  if (asked && asked !== '1') throw missingColumn(asked, ['']);
  const isGrids = rowsIn(board, sample.line(0)!.data) > 0;
  const mayBeSide = isGrids && isSizeLine(board, findings.count?.text ?? '');
  if (findings.count) findings.count.mayBeSide = mayBeSide;
  return {
    detected: { dialect: isGrids ? 'grids' : 'lines' },
    reader: new LineReader(records, { isGrids, hasSizeLines: hasSizeLine || mayBeSide }),
  };
}

/** How many positions, right or mistyped, a line holds; 0 if it holds anything else but a count. */
export function positionsOn(board: Board, data: string, mayHaveCount = false): number {
  const isLong = data.length > LOOKED_AT;
  const pieces = [...piecesOf(board, data.slice(0, LOOKED_AT))].slice(0, isLong ? -1 : undefined);
  const isAttempt = (text = ''): boolean =>
    isPosition(board, text) ||
    (!/[,;|\s].*\S\S/.test(text) && likeness(board, text) > 0 && !hasTinyCells(board, text));
  if (pieces.every((piece) => isAttempt(piece?.text))) return pieces.length;
  const [count = ''] = tokenise(data);
  if (!mayHaveCount || !isCount(board, count)) return 0;
  const rest = positionsOn(board, data.replace(count, ''));
  return rest === Number(count) || isLong ? rest : 0;
}

/** Whether a text is a row such as `1324506,5`, and not a position with a character too many. */
function hasTinyCells(board: Board, text: string): boolean {
  return CELLS.some((cell) => {
    const cells = (text.slice(0, LOOKED_AT).match(cell) ?? []).filter(contentOf);
    const others = cells.filter((one) => contentOf(one).length > 1);
    return others.length === 1 && cells.length > 1 && isPosition(board, others[0]);
  });
}

/** Whether a line can only be a plain one, right or wrong, and never the first row of a table. */
export function isPlainLine(board: Board, { text, data }: SampleLine): boolean {
  const hasEmptyCell = /^[,;|]|[^)\]][,;|]$/.test(data) || /^\t|\t$/.test(text);
  if (hasEmptyCell || hasTinyCells(board, data)) return false;
  const tokens = tokenise(data);
  if (tokens.length === 1 || tokens.every((token) => token.length === 1)) return true;
  if (/^[\d ]+$/.test(data) && !tokens.some((token) => likeness(board, token))) return true;
  return positionsOn(board, data) > 0 || positionsOn(board, data, true) > 1;
}

/** Whether the sample's first line is the count. */
export function isCountLine(board: Board, sample: Sample): boolean {
  const [number = '', ...rest] = tokenise(sample.line(0)!.data);
  if (rest.length > 0 || !isCount(board, number)) return false;
  return number.length === 1 || number[0] === '+' || !startsGrid(board, sample);
}

/** Whether it is the size of a grid. On some boards, `3 2` could be a row as well. */
export function isSizeLineAt(board: Board, sample: Sample): boolean {
  const { data } = sample.line(0)!;
  return (
    isSizeLine(board, data) && (rowLength(board) ** 2 === board.size || !startsGrid(board, sample))
  );
}

/** Whether the sample's first line is likelier the top row of a grid than a number above one. */
function startsGrid(board: Board, sample: Sample): boolean {
  const height = board.size / rowLength(board);
  const rows: string[] = [];
  for (let index = 0; rows.length <= height && index < 4 * height; index++) {
    const line = sample.line(index);
    const endsGrid = rows.length > 1 && index === rows.length;
    if (line?.kind === 'blank' && !endsGrid) continue;
    if (!line || rowsIn(board, line.data) === 0) break;
    if (rows.push(line.data) === height && isPosition(board, rows.join(' '))) return true;
  }
  const isSpaced = (row: string): boolean => tokenise(row).length > 1;
  if (rows.length < 2 || isSpaced(rows[0]) !== isSpaced(rows[1])) return false;
  const tilesFrom = (top: number): number =>
    new Set(contentOf(rows.slice(top, top + height).join(' '))).size;
  return rows.length <= height || tilesFrom(0) > tilesFrom(1);
}
