// The ways in which the lines of a sample can be cut into cells.
import type { Board } from '../../../core/board.js';
import { plain } from '../../../core/spelling.js';
import { InputBuffer } from '../input.js';
import { EXACT, likeness, UNLIKE } from '../likeness.js';
import { dataOf } from '../noise.js';
import type { Sample, SampleLine } from '../sample.js';
import { DelimitedRow } from './delimited.js';
import { splitAtBars, splitAtSpaces, splitUnder, type Splitter } from './drawn.js';
import { COMMENTED, isFiller, type TableFormat } from './reader.js';

export interface SampleRow {
  line: SampleLine;
  /** The indexes in the sample of its first line, and of the line after its last. */
  index: number;
  next: number;
  cells: string[];
  /** The `likeness` of each cell. */
  scores: number[];
}

export interface Division {
  format: TableFormat;
  rows: SampleRow[];
  /** Whether the format is made from the first row, which must then be the header. */
  isAligned?: boolean;
}

export const DELIMITERS = ['\t', ',', ';', '|'];
/** A bar at the start of a line, or a rule with a joint in it. */
const BOXED = /^\s*[|│┃║]|^[\s:+-]*-[\s:]*[|+][\s:]*-/;
const TOPS_TRIED = 6;

/** A table is tried from the first few lines, and from the last few down to the first of data. */
export function isLikelyTop(index: number, first: number): boolean {
  return index <= first && Math.min(index, first - index) < TOPS_TRIED;
}

/** The likelier first. */
export function* divisionsOf(sample: Sample): Generator<Division> {
  const { board, first } = sample;
  const lines = sample.lines.filter(({ isCut }) => !isCut);
  const texts = lines.map(({ text }) => plain(text));
  const rowOf = (cells: string[], index: number, next = index + 1): SampleRow[] => {
    const line = lines[index];
    if (!line || isFiller(line.text) || COMMENTED.test(line.text)) return [];
    if (/^sep=/i.test(line.text) || (line.kind === 'blank' && cells.length === 1)) return [];
    return [{ line, index, next, cells, scores: cells.map((cell) => likenessOf(board, cell)) }];
  };
  const drawn = (format: Splitter, top = 0): Division => ({
    format,
    rows: texts.flatMap((text, index) => (index < top ? [] : rowOf(format(text), index))),
  });

  if (texts.some((text) => BOXED.test(text))) yield drawn(splitAtBars);
  for (const format of DELIMITERS.filter((one) => texts.some((text) => text.includes(one)))) {
    const input = InputBuffer.of(sample.bytes);
    const row = new DelimitedRow(input, format);
    const rows: SampleRow[] = [];
    while (input.line <= lines.length && input.unread > 0) {
      const index = input.line - 1;
      row.split();
      input.pass(row.end, row.lines);
      rows.push(...rowOf(row.cellsUpTo(), index, input.line - 1));
    }
    yield { format, rows };
  }
  for (const [index, text] of texts.entries()) {
    if (!isLikelyTop(index, first)) continue;
    const below = texts.slice(index + 1);
    const isLinedUp = /\S\s\s+\S/.test(text) || (text.trim() && /^[\s=-]{3,}$/.test(below[0]));
    const split = isLinedUp && splitUnder(text, below);
    const division = split && drawn(split, index);
    if (division && division.rows[0]?.index === index) yield { ...division, isAligned: true };
  }
  if (sample.asked || texts.some((text) => /\S\s+\S/.test(text))) yield drawn(splitAtSpaces);
}

export function exactIn(scores: number[]): number {
  return scores.filter((score) => score === EXACT).length;
}

function likenessOf(board: Board, cell: string): number {
  const mayBeLike = cell.length >= board.size - 2 && /[\d０-９]/.test(cell);
  return mayBeLike ? likeness(board, dataOf(board, cell)) : UNLIKE;
}
