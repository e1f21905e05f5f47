// What makes rows a table: a header that is unlike them, and records that are like each other.
import { countCells } from '../../../core/spelling.js';
import {
  DETAIL_NAME,
  GOAL_NAME,
  numberingOf,
  POSITION_NAME,
  promiseOf,
  USUAL_NAME,
} from '../columns.js';
import { isFailedValue } from '../noise.js';
import type { Sample } from '../sample.js';
import { splitAtBars, splitAtSpaces } from './drawn.js';
import { headingOf, type TableFormat } from './reader.js';
import type { SampleRow } from './rows.js';
import type { ColumnRun } from './runs.js';

/** The sample's rows in one format, under a header or none. */
export interface SampleTable {
  sample: Sample;
  format: TableFormat;
  header?: SampleRow;
  headings: string[];
  rows: SampleRow[];
  runs: ColumnRun[];
  /** Where its positions are. */
  own: ColumnRun;
}

/** Whether a heading is `position`, or the name that was asked for. */
export function isDeclared({ asked }: Sample, name: string): boolean {
  return (
    POSITION_NAME.test(name) || (name.toLowerCase() === asked?.toLowerCase() && /\D/.test(name))
  );
}

/** Whether a heading is a name, and not some words of a sentence. */
export function isName(heading: string): boolean {
  return !heading.includes(' ') || promiseOf(heading) !== 0;
}

/** Whether its top row fits its part, and there is more to its rows than the positions of plain lines. */
export function isTable(table: SampleTable): boolean {
  const { sample, format, header, headings, rows, own } = table;
  const { asked } = sample;
  if (header ? !isHeader(table, header) : !isRecord(table, 0)) return false;
  if (headings.length < 2) return format === splitAtBars || (!!asked && own.name === asked);
  const isDelimited = typeof format === 'string' || format === splitAtBars;
  const hasCells = rows.some(({ cells }) => cells.length > 1);
  if (!hasCells) return isDelimited && isDeclared(sample, own.name);
  if (asked) return true;
  // Without a delimiter or a header, it takes a second row to show that there are columns.
  if (!header && (!isDelimited || own.span > 1) && rows.length < 2 && sample.isFinal) return false;
  const others = headings
    .map((_, at) => rows.filter(({ cells }) => cells[at]?.trim()).map(({ scores }) => scores[at]))
    .toSpliced(own.column, own.span)
    .filter(({ length }) => length > 0);
  if (others.some((scores) => scores.filter(Boolean).length < scores.length / 2)) return true;
  if (others.length === 0 && own.span === 1) return true;
  if (!header || isDelimited) return !!header && headings.every(isName);
  // Words that are only spaced apart are a title, unless they are a start and its goal.
  return (
    headings.some((name) => promiseOf(name) < 0) &&
    (headings.length < 3 || headings.every(promiseOf))
  );
}

/** How many rows have the wrong number of cells, or are likelier to be a title or a header. */
export function misfitsIn(table: SampleTable): number {
  const { format, headings, rows, own } = table;
  const mayBeShort = typeof format === 'string' && promiseOf(own.name) > 0;
  const isMisfit = ({ cells }: SampleRow, at: number): boolean =>
    (format !== splitAtBars && isCutInBrackets(cells[0])) ||
    cells.slice(headings.length).some((cell) => cell.trim()) ||
    (cells.length < headings.length && !mayBeShort) ||
    !isRecord(table, at);
  return rows.filter(isMisfit).length;
}

/** Whether nothing but a guess tells the header from a first row with a bad position. */
export function couldBeRecord({ sample, header, rows, own }: SampleTable): boolean {
  const isUsual = USUAL_NAME.test(own.name) || isDeclared(sample, own.name);
  return !!header && !isUsual && own.span === 1 && isBuiltLike(header, rows[0], own);
}

function isHeader({ sample, headings, rows, own }: SampleTable, header: SampleRow): boolean {
  const { name, column, span } = own;
  if (isDeclared(sample, name)) return true;
  if (header.scores.some(Boolean) || isNumberedLike(header, rows[0], own)) return false;
  // pandas numbers columns that have no names.
  const isCounting = headings.slice(column, column + span).every((one, at) => +one === +name + at);
  if (span > 1 && isCounting) return !isBuiltLike(header, rows[0], own);
  const isValue = isFailedValue(name) || (name.length > 3 && countCells(name) > name.length / 2);
  return /\p{L}/u.test(name) && !isValue && !headings.some((one) => /^[\d.]+$/.test(one));
}

/** Whether a row is data, or else is built like the first good row, however bad its own value. */
function isRecord(
  { sample, format, header, headings, rows, own }: SampleTable,
  at: number,
): boolean {
  const row = rows[at];
  const good = rows[own.scores.findIndex(Boolean)] as SampleRow | undefined;
  if (row.line.kind === 'data' || !good || row.index >= good.index) return true;
  const value = headingOf(row.cells[own.column] ?? '');
  const isAttempt = new Set(value.match(/\d/g)).size >= Math.max(4, sample.board.size - 2);
  if (isAttempt || isFailedValue(value)) return isBuiltLike(row, good, own);
  if (USUAL_NAME.test(value) || !isBuiltLike(row, good, own)) return false;
  if (!value || isNumberedLike(row, good, own)) return row.cells.length === good.cells.length;
  // Any words are built like a name and a position, so they must stand right among the rows.
  const label = headingOf(labelOf(row, own));
  if (DETAIL_NAME.test(label) || GOAL_NAME.test(label)) return false;
  if (header) return sample.lines[row.index - 1].kind !== 'blank' && headings.every(isName);
  return format !== splitAtSpaces && row.next === rows[at + 1].index;
}

/** Whether the labels of two rows are both words, or numbers of about one length. */
function isBuiltLike(one: SampleRow, other: SampleRow, own: ColumnRun): boolean {
  const [first, second] = [labelOf(one, own), labelOf(other, own)];
  const isWord = /\p{L}/u.test(first);
  if (isWord !== /\p{L}/u.test(second)) return !second;
  return isWord || Math.abs(first.length - second.length) < 3;
}

function isNumberedLike(one: SampleRow, other: SampleRow, own: ColumnRun): boolean {
  const numbering = numberingOf(labelOf(one, own));
  return numbering !== undefined && numbering === numberingOf(labelOf(other, own));
}

/** The first cell that is not the position's. */
function labelOf({ cells }: SampleRow, { column, span }: ColumnRun): string {
  return cells[column === 0 ? span : 0]?.trim() ?? '';
}

function isCutInBrackets(cell: string): boolean {
  return cell.split(/[[({]/, 9).length > cell.split(/[\])}]/, 9).length;
}
