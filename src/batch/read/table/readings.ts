// The ways in which the start of an input might be a table.
import { plain } from '../../../core/spelling.js';
import { InputBuffer } from '../input.js';
import type { Sample, SampleLine } from '../sample.js';
import { DelimitedRow } from './delimited.js';
import { splitAtBars, splitAtSpaces, splitUnder, type Splitter } from './drawn.js';
import { isFiller, type Format } from './reader.js';

export interface Row {
  line: SampleLine;
  /** The indexes in the sample of its first line, and of the line after its last. */
  index: number;
  next: number;
  cells: string[];
}

export interface Reading {
  format: Format;
  header?: Row;
  rows: Row[];
}

const DELIMITERS = ['\t', ',', ';', '|'];
/** A bar at the start of a line, or a rule with a joint in it. */
const BOXED = /^\s*[|│┃║]|^[\s:+-]*-[\s:]*[|+][\s:]*-/;

/**
 * Each format, under each of the `headers` and under none, the likelier first.
 * `first` is the index of the first line that looks like data.
 */
export function* readingsOf(
  sample: Sample,
  count: number,
  first: number,
  headers: SampleLine[],
): Generator<Reading> {
  const lines = sample.lines(count);
  const texts = lines.map(({ text }) => plain(text));
  const drawn = (split: Splitter): Row[] =>
    lines.map((line, index) => ({ line, index, next: index + 1, cells: split(texts[index]) }));

  function* readings(format: Format, allRows: Row[], onlyHeader?: SampleLine): Generator<Reading> {
    const rows = allRows.filter(isContent);
    const tried = onlyHeader ? [onlyHeader] : headers;
    for (const [at, header] of rows.entries()) {
      if (tried.includes(header.line)) yield { format, header, rows: rows.slice(at + 1) };
    }
    if (!onlyHeader) yield { format, rows: withoutTitles(rows, first) };
  }

  if (texts.some((text) => BOXED.test(text))) yield* readings(splitAtBars, drawn(splitAtBars));
  for (const delimiter of DELIMITERS) {
    yield* readings(delimiter, delimited(delimiter, lines, sample.bytes(count)));
  }
  for (const [index, text] of texts.entries()) {
    const below = texts.slice(index + 1);
    const isLinedUp = /\S\s\s+\S/.test(text) || (text.trim() && /^[\s=-]{3,}$/.test(below[0]));
    if (!isLinedUp || !headers.includes(lines[index])) continue;
    const split = splitUnder(text, below);
    yield* readings(split, drawn(split), lines[index]);
  }
  yield* readings(splitAtSpaces, drawn(splitAtSpaces));
}

function delimited(delimiter: string, lines: SampleLine[], bytes: Uint8Array): Row[] {
  const input = InputBuffer.of(bytes);
  const row = new DelimitedRow(input, delimiter);
  const rows: Row[] = [];
  while (input.unread > 0) {
    const index = input.line - 1;
    row.split();
    input.pass(row.end, row.lines);
    rows.push({ line: lines[index], index, next: input.line - 1, cells: row.cells });
  }
  return rows;
}

function isContent({ line, cells }: Row): boolean {
  // A first column may be headed #.
  const isRemark = cells.length === 1 || /^\s*(?:#+ +[^\s|]|\/\/)/.test(line.text);
  return !isFiller(line.text) && !(line.kind === 'blank' && isRemark);
}

/** A first row with a bad position looks like a title, but it is built like the row below it. */
function withoutTitles(rows: Row[], first: number): Row[] {
  let top = rows.findIndex(({ next }) => next > first);
  while (top > 0 && rows[top].cells.length > 1 && isBuiltLike(rows[top - 1], rows[top])) top--;
  return top < 0 ? [] : rows.slice(top);
}

/** Whether numbers and words stand in the same cells of two neighbours, in all but one. */
function isBuiltLike(above: Row, below: Row): boolean {
  const kindsOf = ({ cells }: Row): string[] =>
    cells.map((cell) => cell && (/\p{L}/u.test(cell) ? 'word' : 'number'));
  const [upper, lower] = [kindsOf(above), kindsOf(below)];
  const differences = upper.filter((kind, index) => kind !== lower[index]).length;
  const isExcelHint = /^sep=/i.test(above.line.text);
  return (
    above.next === below.index && upper.length === lower.length && differences <= 1 && !isExcelHint
  );
}
