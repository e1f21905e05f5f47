import type { Board } from '../../../core/board.js';
import { plain } from '../../../core/spelling.js';
import {
  GOAL_NAME,
  indexOfColumn,
  likeliest,
  missingColumn,
  POSITION_NAME,
  START_NAME,
} from '../columns.js';
import type { Dialect } from '../detected.js';
import { DISTINCTIVE_SIZE, likeness, UNLIKE } from '../likeness.js';
import { rowsIn } from '../lines/grids.js';
import { dataOf } from '../noise.js';
import { positionsOn } from '../lines/sniff.js';
import type { Records } from '../records.js';
import type { Sample } from '../sample.js';
import { splitAtBars } from './drawn.js';
import { headingOf, isFiller, TableReader } from './reader.js';
import { readingsOf, type Reading, type Row } from './readings.js';

/** A reading, and what its cells show. */
export interface Table extends Reading {
  headings: string[];
  /** The columns that hold positions, the likeliest first. */
  columns: number[];
  /** The `likeness` of the first one's cells, summed. */
  score: number;
  /** Whether a heading is `position`, or the name that was asked for. */
  isNamed: boolean;
  /** Whether no more rows could change the choice. */
  isCertain: boolean;
}

/** So many lines just above the data are tried as its header, and as many that name the column. */
const HEADERS_TRIED = 8;

/** Whether a line may be a header that names the column of positions. */
export function namesColumn(text: string, asked?: string): boolean {
  if (asked && !/^\d+$/.test(asked) && text.toLowerCase().includes(asked.toLowerCase()))
    return true;
  const names = plain(text)
    .trim()
    .split(/[\s,;|│]/);
  return names.length > 1 && names.some((name) => POSITION_NAME.test(headingOf(name)));
}

/** The best table that the first `count` lines bear out. `first` is the first that looks like data. */
export function findTable(
  board: Board,
  sample: Sample,
  { count, first, asked }: { count: number; first: number; asked?: string },
): Table | undefined {
  const above = sample.lines(first + 1);
  const naming = above.filter(({ text }) => namesColumn(text, asked)).slice(0, HEADERS_TRIED);
  const headers = [...naming, ...above.slice(-HEADERS_TRIED)].filter(({ isCut }) => !isCut);
  return [...readingsOf(sample, count, first, headers)]
    .map((reading) => study(board, reading, asked))
    .filter(
      (table) => isPossible(board, table) && (asked ? suits(table) : isBorneOut(board, table)),
    )
    .sort(byMerit)[0];
}

/** Reads up to the table's first row, and says which column will be read. */
export function tableDialect(
  records: Records,
  sample: Sample,
  table: Table,
  asked?: string,
): Dialect {
  const { findings, input } = records;
  const { format, header, rows, headings, columns } = table;
  const column = asked ? indexOfColumn(headings, asked) : columns[0];
  if (column < 0) throw missingColumn(asked!, headings);

  sample.skip((header ?? rows[0]).index, ({ kind, text }) => kind !== 'blank' && !isFiller(text));
  const { line } = input;
  if (header) for (let index = header.index; index < header.next; index++) sample.take();
  if (!asked) findings.notice({ code: 'table-column', values: { column: column + 1 }, line });
  if (!asked && columns.length > 1) {
    const others = columns.slice(1).map((index) => headings[index] || index + 1);
    const values = { columns: others.join(', '), column: columns[1] + 1 };
    findings.notice({ code: 'other-columns', values, line });
  }
  return {
    detected: { dialect: 'table', column: column + 1, columns: headings },
    reader: new TableReader(records, { format, column, headings }),
  };
}

function study(board: Board, reading: Reading, asked?: string): Table {
  const { format, header, rows } = reading;
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const headings = header?.cells.map(headingOf) ?? Array<string>(width).fill('');
  const candidates = headings.map((name, index) => {
    const score = rows.reduce((sum, { cells }) => sum + likenessOf(board, cells[index]), 0);
    return { name, index, score };
  });
  const named = candidates.filter(({ name }) => POSITION_NAME.test(name));
  const chosen = named.length > 0 ? named : likeliest(candidates);
  const score = chosen[0]?.score ?? 0;
  const isAskedName =
    !!asked && headings.some((name) => name.toLowerCase() === asked.toLowerCase());
  const isNamed = named.length > 0 || (isAskedName && !/^\d+$/.test(asked));
  const isCertain = isNamed && score > 0 && typeof format === 'string';
  return {
    ...reading,
    headings,
    columns: chosen.map(({ index }) => index),
    score,
    isNamed,
    isCertain,
  };
}

function likenessOf(board: Board, cell = ''): number {
  const mayBeLike = cell.length >= Math.min(board.size, DISTINCTIVE_SIZE) && /[\d０-９]/.test(cell);
  return mayBeLike ? likeness(board, dataOf(board, cell)) : UNLIKE;
}

/** A header must name the column, or else be words above some column of positions. */
function isPossible(board: Board, { header, headings, columns, isNamed }: Table): boolean {
  if (isNamed || columns.length === 0) return isNamed;
  const isWord = (name: string): boolean => !/^[\d.]+$/.test(name) && !likenessOf(board, name);
  return !header || (headings[columns[0]] !== '' && headings.every(isWord));
}

/** Whoever asks for a column has said that the input is a table. */
function suits(table: Table): boolean {
  return table.isNamed || (table.headings.length > 1 && share(table.rows, isFullIn(table)) > 0.5);
}

/** Whether the rows are those of a table, and not plain lines under a title. */
function isBorneOut(board: Board, table: Table): boolean {
  const { format, header, rows, headings, columns, isNamed, score } = table;
  const isSpaced = typeof format !== 'string' && format !== splitAtBars;
  const holdsPosition = ({ cells }: Row): boolean => likenessOf(board, cells[columns[0]]) > UNLIKE;
  const positions = rows.map(({ line }, index) => positionsOn(board, line.data, index === 0));
  // In columns that line up, a position may be alone on its line because the first cell is empty.
  const plainRows = share(rows, ({ cells }, at) => positions[at] > 0 && !(isSpaced && !cells[0]));
  const fullRows = share(rows, isFullIn(table));
  if (headings.length < 2 && format !== splitAtBars) return false;
  // A title can have as many words as a line has positions, but it seldom names a goal.
  if (isSpaced && plainRows > 0.5 && !headings.some((name) => GOAL_NAME.test(name))) return false;

  if (isNamed) {
    const areCutShort = headings.length > 1 && rows.every(({ cells }) => cells.length === 1);
    if (areCutShort) return !isSpaced && rows.length > 0 && holdsPosition(rows[0]);
    const areAllBad = plainRows === 0 && !rows.some(({ line }) => rowsIn(board, line.data) > 0);
    return score > 0 || (areAllBad && (!isSpaced || fullRows > 0.5));
  }
  const hasTrueRow = rows.some(
    (row, at) => positions[at] === 0 && holdsPosition(row) && row.cells.filter(Boolean).length > 1,
  );
  if (!hasTrueRow) return !!header && headsPositions(headings.filter(Boolean), positions);
  if (header) return isSpaced ? fullRows > 0.5 : fullRows >= 0.5;
  const isList = positions.some((count) => count > 1) || (isSpaced && rows.length === 1);
  return !isList && fullRows > 0.5 && score >= rows.length;
}

/** Whether each of the positions on every line has a heading, such as `from,to`, and not prose. */
function headsPositions(headings: string[], positions: number[]): boolean {
  const isName = (name: string): boolean =>
    !name.includes(' ') || START_NAME.test(name) || GOAL_NAME.test(name);
  return (
    headings.length > 1 &&
    headings.every(isName) &&
    positions.filter((count) => count === headings.length).length > positions.length / 2
  );
}

function isFullIn({ headings }: Table): (row: Row) => boolean {
  return ({ cells }) => cells.length === headings.length;
}

/** The part of the rows that pass a test, from 0 to 1. */
function share(rows: Row[], test: (row: Row, index: number) => boolean): number {
  return rows.filter(test).length / Math.max(1, rows.length);
}

/** The first merit in which two tables differ decides between them. */
function byMerit(one: Table, other: Table): number {
  const meritsOf = ({ isNamed, score, format, header, headings, columns }: Table): number[] => {
    const isDivided = headings.length > 1 || format === splitAtBars;
    return [isNamed, score, isDivided, START_NAME.test(headings[columns[0]]), !!header].map(Number);
  };
  const others = meritsOf(other);
  return meritsOf(one).reduce((order, merit, index) => order || others[index] - merit, 0);
}
