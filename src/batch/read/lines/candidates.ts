import type { Candidate } from '../candidate.js';
import { missingColumn } from '../columns.js';
import { hasUnevenCells, isPosition, rowsIn } from '../likeness.js';
import type { Sample } from '../sample.js';
import { LineReader } from './reader.js';

/** Plain lines or grids, from each line that could be the first record. */
export function lineCandidates({ board, lines, first, asked }: Sample): Candidate[] {
  const indexes = [...Array(first).keys()];
  const numbers = indexes.filter((index) => /count|size/.test(lines[index].kind));
  // A count or a size may be the top row of a grid.
  const isRow = (data: string): boolean => /^[^+]*\d.*\d/.test(data) && rowsIn(board, data) > 0;
  const rows = numbers.filter((index) => isRow(lines[index].data));
  // Below the count, a line of words is a bad record, unless it is a title such as `Puzzle 1:`.
  const words = indexes.filter((index) => index > numbers[0] && lines[index].kind === 'title');
  const areTitles = words.every((index) => /\d/.test(lines[index].data));
  // The digits of an id and a short position may happen to make up a whole one.
  const misfits = lines.filter(
    ({ data }) => isPosition(board, data) && hasUnevenCells(board, data),
  ).length;
  return [...(areTitles ? [first] : []), ...words.slice(0, 1), ...rows].map((start) => {
    const isGrids = rowsIn(board, lines[Math.max(start, first)]?.data ?? '') > 0;
    const hasSizeLine = lines.slice(0, start).some(({ kind }) => kind === 'size');
    return {
      detected: { dialect: isGrids ? 'grids' : 'lines' },
      start,
      misfits,
      refusal: asked && asked !== '1' ? missingColumn(asked, []) : undefined,
      open: (records) => {
        const { count } = records.findings;
        if (count) count.mayBeSide &&= isGrids;
        return new LineReader(records, { isGrids, hasSizeLines: hasSizeLine || count?.mayBeSide });
      },
    };
  });
}
