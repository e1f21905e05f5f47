import type { Board } from '../../../core/board.js';
import { plain, tokenise } from '../../../core/spelling.js';
import { GOAL_NAME, indexOfColumn, likeliest, POSITION_NAME, START_NAME } from '../columns.js';
import { Input } from '../input.js';
import { likeness, readsAsPosition, UNLIKE } from '../likeness.js';
import { dataOf } from '../lines/noise.js';
import { positionsOn } from '../lines/sniff.js';
import type { Sample, SampleLine } from '../sample.js';
import { DelimitedRow } from './delimited.js';
import { splitAtBars, splitAtSpaces, splitUnder, type Splitter } from './drawn.js';
import { headingOf, isFiller, type Layout } from './reader.js';

/** One way to read the sample as a table. */
export interface Table extends Layout {
  /** The sample's lines where the table starts, and where its rows do. */
  top: number;
  firstRow: number;
  /** Whether the column is the one asked for, or is headed `position`. */
  isNamed: boolean;
  /** Other columns that could as well be the one. */
  rivals: number[];
  score: number;
}

interface Row {
  index: number;
  /** The index of the line after it. */
  next: number;
  line: SampleLine;
  cells: string[];
}

const DELIMITERS = ['\t', ',', ';', '|'];
/** As many titles as may stand between a header and the first line that is plainly data. */
const HEADERS_TRIED = 8;

/** Whether a line has the heading of the positions among other headings. */
export function namesColumn(text: string, asked?: string): boolean {
  const names = plain(text)
    .split(/[\s,;|│]+/)
    .map(headingOf)
    .filter(Boolean);
  if (asked && !/^\d+$/.test(asked)) return text.toLowerCase().includes(asked.toLowerCase());
  return /[\s,;|│]/.test(plain(text).trim()) && names.some((name) => POSITION_NAME.test(name));
}

/** Tries every way to read the first `count` lines as a table, and returns the best that holds. */
export function findTable(
  board: Board,
  sample: Sample,
  { count, firstData, asked }: { count: number; firstData: number; asked?: string },
): Table | undefined {
  const lines = sample.lines(count);
  const tables: (Table | undefined)[] = [];
  const tryFormat = (format: Layout['format'], onlyHeader?: number): void => {
    const rows = rowsOf(format, lines, sample.bytes(count));
    const study = (header: Row | undefined, body: Row[]): unknown =>
      tables.push(studyTable(board, format, header, body, asked));
    for (const [at, row] of rows.entries()) {
      if (mayBeHeader(row.index) && (onlyHeader ?? row.index) === row.index) {
        study(row, rows.slice(at + 1));
      }
    }
    if (onlyHeader === undefined) study(undefined, headerlessRows(rows, firstData));
  };
  const mayBeHeader = (index: number): boolean =>
    index <= firstData &&
    (index > firstData - HEADERS_TRIED || namesColumn(lines[index].text, asked));

  const isBoxed = lines.some(({ text }) => /^\s*[|│┃║]|^[\s:+-]*-[\s:]*[|+][\s:]*-/.test(text));
  if (isBoxed) tryFormat(splitAtBars);
  for (const delimiter of DELIMITERS) tryFormat(delimiter);
  for (const [index, { text }] of lines.entries()) {
    const below = lines.slice(index + 1).map((line) => plain(line.text));
    const isLinedUp = /\S\s\s+\S/.test(text) || /^[\s=-]{3,}$/.test(below[0] ?? '');
    if (mayBeHeader(index) && isLinedUp && text.trim())
      tryFormat(splitUnder(plain(text), below), index);
  }
  tryFormat(splitAtSpaces);
  return tables.filter((table) => table !== undefined).sort(byMerit)[0];
}

function byMerit(one: Table, other: Table): number {
  const merits = ({ isNamed, score, headings, column }: Table): number[] => [
    Number(isNamed && headings[column] !== ''),
    score,
    Number(START_NAME.test(headings[column])),
    Number(headings.some(Boolean)),
  ];
  const others = merits(other);
  return merits(one).reduce((order, merit, index) => order || others[index] - merit, 0);
}

function rowsOf(format: string | Splitter, lines: SampleLine[], bytes: Uint8Array): Row[] {
  const rows: Row[] = [];
  if (typeof format === 'string') {
    const input = Input.of(bytes);
    const row = new DelimitedRow(input, format);
    while (input.unread > 0) {
      const index = input.line - 1;
      row.split();
      input.pass(row.end, row.lines);
      rows.push({ index, next: input.line - 1, line: lines[index], cells: row.cells });
    }
  } else {
    for (const [index, line] of lines.entries()) {
      rows.push({ index, next: index + 1, line, cells: format(plain(line.text)) });
    }
  }
  const isComment = ({ line, cells }: Row): boolean =>
    line.kind === 'blank' && (cells.length === 1 || /^\s*(?:#+ +[^\s|]|\/\/)/.test(line.text));
  return rows.filter((row) => !isFiller(row.line.text) && !isComment(row));
}

/** From the first data on, and the lines just above that are as wide: bad rows can look like titles. */
function headerlessRows(rows: Row[], firstData: number): Row[] {
  let first = rows.findIndex(({ next }) => next > firstData);
  if (first < 0) return [];
  const { length } = rows[first].cells;
  const isRow = ({ cells }: Row): boolean =>
    cells.length === length && cells.filter((cell) => !cell).length <= 1;
  while (first > 0 && length > 1 && isRow(rows[first - 1])) first--;
  return rows.slice(first);
}

function studyTable(
  board: Board,
  format: Layout['format'],
  header: Row | undefined,
  rows: Row[],
  asked?: string,
): Table | undefined {
  const width = header?.cells.length ?? Math.max(0, ...rows.map(({ cells }) => cells.length));
  const headings = header?.cells.map(tidyHeading) ?? Array<string>(width).fill('');
  const likenessOf = (cell = ''): number => (cell ? likeness(board, dataOf(board, cell)) : UNLIKE);
  const columns = headings.map((name, index) => ({
    name,
    index,
    score: rows.reduce((sum, { cells }) => sum + likenessOf(cells[index]), 0),
  }));
  const named = columns.filter(({ name }) => POSITION_NAME.test(name));
  const choices = named.length > 0 ? named : likeliest(columns);
  const column = asked ? indexOfColumn(headings, asked) : (choices[0]?.index ?? -1);
  if (column < 0 || (width < 2 && !(asked && header))) return undefined;

  const isNamed = asked ? !/^\d+$/.test(asked) || named.length > 0 : named.length > 0;
  const table: Table = {
    format,
    column,
    headings,
    isNamed,
    top: (header ?? rows[0]).index,
    firstRow: header?.next ?? rows[0].index,
    rivals: asked ? [] : choices.slice(1).map(({ index }) => index),
    // The same reading wins whichever column is asked for.
    score: Math.max(columns[column].score, asked ? (choices[0]?.score ?? 0) : 0),
  };
  const isHeader = (cell: string): boolean => !/^[\d.]+$/.test(cell) && likenessOf(cell) === UNLIKE;
  if (header && !isNamed && !(headings[column] && headings.every(isHeader))) return undefined;
  return bearsOut(board, table, rows, asked !== undefined) ? table : undefined;
}

/** Whether the rows are those of a table, and not plain lines under a title. */
function bearsOut(board: Board, table: Table, rows: Row[], isAsked: boolean): boolean {
  const { format, column, headings, isNamed, score } = table;
  const hasHeader = headings.some(Boolean);
  const isSpaced = typeof format !== 'string' && format !== splitAtBars;
  const howMany = (test: (row: Row, index: number) => boolean): number => rows.filter(test).length;
  const full = howMany(({ cells }) => cells.length === headings.length);
  const isMostlyFull = isSpaced || !hasHeader ? full > rows.length / 2 : full >= rows.length / 2;
  const counts = rows.map(({ line }, index) => positionsOn(board, line.data, index === 0));
  const plainLines = counts.filter(Boolean).length;

  if (isAsked) return isNamed || (isMostlyFull && score > 0);
  // A title can have as many words as a line has positions, but it seldom names a goal.
  const isList = isSpaced && plainLines === rows.length;
  if (isList && !headings.some((name) => GOAL_NAME.test(name))) return false;
  if (isNamed) {
    const isCutShort = readsAsPosition(board, tokenise(rows[0]?.cells[column] ?? '').join(''));
    if (howMany(({ cells }) => cells.length > 1) === 0) return isCutShort && !isSpaced;
    return score > 0 || (plainLines === 0 && (isMostlyFull || !isSpaced));
  }
  const isAllPlain = plainLines === rows.length;
  if (hasHeader) return isAllPlain ? full === rows.length : isMostlyFull;
  const isPadded = howMany(({ cells }) => cells.filter(Boolean).length > 1) === 0;
  if (isAllPlain || isPadded || counts.some((count) => count > 1)) return false;
  return isMostlyFull && score >= rows.length && (!isSpaced || rows.length > 1);
}

function tidyHeading(cell: string): string {
  return plain(cell.slice(0, 200))
    .replace(/^["'*`\s]+|["'*`\s]+$/g, '')
    .replaceAll('""', '"');
}
