import type { Fault } from '../../../core/problem.js';
import { clip } from '../../../core/template.js';
import type { Candidate } from '../candidate.js';
import { indexOfColumn, likeliest, missingColumn, otherColumns, promiseOf } from '../columns.js';
import type { Sample } from '../sample.js';
import { MOST_COLUMNS } from './delimited.js';
import { splitAtSpaces } from './drawn.js';
import { headingOf, TableReader } from './reader.js';
import {
  DELIMITERS,
  divisionsOf,
  exactIn,
  isLikelyTop,
  type Division,
  type SampleRow,
} from './rows.js';
import { runsIn } from './runs.js';
import {
  couldBeRecord,
  isDeclared,
  isName,
  isTable,
  misfitsIn,
  type SampleTable,
} from './shape.js';

/** Each format, from each row that could be its header or its first record; the likelier first. */
export function tableCandidates(sample: Sample): Candidate[] {
  const promise = ({ header, own }: SampleTable): number => (header ? promiseOf(own.name) : -2);
  return [...divisionsOf(sample)]
    .flatMap((division) => [...tablesIn(sample, division)].sort((a, b) => promise(b) - promise(a)))
    .filter(isTable)
    .map(candidateOf);
}

function* tablesIn(
  sample: Sample,
  { format, rows: all, isAligned }: Division,
): Generator<SampleTable> {
  const first = all.filter(({ next }) => next <= sample.first).length;
  for (const [at, top] of all.slice(0, isAligned ? 1 : undefined).entries()) {
    const isNear = isLikelyTop(at, first);
    for (const header of isNear && !isAligned ? [top, undefined] : [top]) {
      const rows = all.slice(header ? at + 1 : at);
      const headings = header?.cells.map(headingOf) ?? blanks(rows);
      if (!isNear && !headings.some((name) => isDeclared(sample, name))) continue;
      const runs = runsIn(sample.board, headings, rows);
      const declared = runs.filter(({ name }) => isDeclared(sample, name));
      const own = likeliest(declared)[0] ?? declared[0] ?? likeliest(runs)[0];
      if (own) yield { sample, format, header, headings, rows, runs, own };
    }
  }
}

/** For a sample in which no position was found, because a row is too wide to be looked at whole. */
export function widthRefusal({ lines }: Sample): Fault | undefined {
  const widths = lines.map(({ text }) =>
    Math.max(...DELIMITERS.map((delimiter) => text.split(delimiter, MOST_COLUMNS + 1).length)),
  );
  const isTooWide = (width: number, at: number): boolean =>
    width > MOST_COLUMNS || (lines[at].isCut && (width > 1 || widths[at - 1] > 1));
  return widths.some(isTooWide) ? { code: 'table-too-wide' } : undefined;
}

function candidateOf(table: SampleTable): Candidate {
  const { sample, format, header, headings, rows, runs, own } = table;
  const { asked } = sample;
  const index = asked ? indexOfColumn(headings, asked) : -1;
  const { column, span } = runs.findLast((run) => run.column === index) ?? own;
  const others = runs.filter((run) => run !== own && exactIn(run.scores) > 0);
  const isMarked = isDeclared(sample, own.name) && format !== splitAtSpaces;

  const values = { column: column + 1, last: column + span };
  const notices: Fault[] = asked
    ? []
    : [{ code: span > 1 ? 'table-columns' : 'table-column', values }];
  if (
    !asked &&
    !(isDeclared(sample, own.name) && own.score > 0 && others.every(({ name }) => name))
  ) {
    notices.push(
      ...otherColumns(
        others.map((run) => run.name || run.column + 1),
        others[0]?.column + 1,
      ),
    );
  }
  if (couldBeRecord(table)) {
    notices.push({ code: 'header-assumed', values: { text: clip(header!.line.text.trim(), 80) } });
  }
  // Under a title that only happens to start with "Positions,", the next column has no name.
  const named = others.filter(({ name }) => own.score > 0 || isName(name));
  const pastHeader = rows.flatMap(({ scores }) => scores.slice(headings.length));
  const isFull = ({ cells }: SampleRow, at: number): boolean =>
    own.scores[at] > 0 && cells.length === headings.length;
  return {
    detected: { dialect: 'table', column: column + 1, columns: headings },
    header: header?.index,
    start: header?.next ?? rows[0].index,
    open: (records) => new TableReader(records, { format, column, span, headings }),
    notices,
    refusal: asked && index < 0 ? missingColumn(asked, headings) : undefined,
    positions: exactIn([own, ...named].flatMap(({ scores }) => scores).concat(pastHeader)),
    misfits: misfitsIn(table),
    isMarked,
    isCertain: isMarked && typeof format === 'string' && rows.some(isFull),
  };
}

/** Empty headings for the commonest number of cells, or the least of several. */
function blanks(rows: SampleRow[]): string[] {
  const widths = rows.map(({ cells }) => cells.length);
  const often = (width: number): number => widths.filter((other) => other === width).length;
  const [width] = widths.toSorted((one, other) => often(other) - often(one) || one - other);
  return Array<string>(width).fill('');
}
