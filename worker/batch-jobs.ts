import type { Reading } from '../src/judge/answers.js';
import type { Rules } from '../src/judge/check.js';
import { answersAt, compare, type Comparison } from '../src/judge/comparison.js';
import { Grader } from '../src/judge/grade.js';
import { markedCase } from '../src/judge/case.js';
import type { MarkedCase } from '../src/judge/verdict.js';
import { RowSet } from '../src/batch/row-set.js';
import { generate, poolOf, TESTS_A_CHUNK } from '../src/batch/write/generate.js';
import type { TestSet } from '../src/batch/write/test-set.js';
import { Parser } from '../src/batch/read/parser.js';
import type { BadEntry } from '../src/batch/read/block.js';
import type { Column } from '../src/batch/read/detected.js';
import { Results, type KeptRow, type Selection } from '../src/batch/results.js';
import { solvedRow, type Format, type SolvedRow } from '../src/batch/rows.js';
import { Tally, type Report, type Totals } from '../src/batch/tally.js';
import { writeAnswers } from '../src/batch/write/writer.js';
import { PuzzleError } from '../src/core/problem.js';
import type { Puzzle } from '../src/core/puzzle.js';
import type { DistanceTable } from '../src/core/table.js';
import type { Job } from './protocol.js';
import { tableFor } from './tables.js';
import { Source, type Input } from './source.js';

export interface BatchSpec {
  puzzle: Puzzle;
  input: Input;
  /** Overrules the column or field that the reader would choose. */
  column?: Column;
}

/** An output that has been compared, to be put beside a page of rows. */
export interface Beside {
  output: Input;
  rules: Rules;
  reading: Reading;
  wrongRows: Uint8Array;
}

export interface PageRow extends SolvedRow {
  /** The output's answer is wrong or missing. */
  isWrong: boolean;
  marked?: MarkedCase;
}

export interface Page {
  page: number;
  rows: (PageRow | BadEntry)[];
  /** Of the rows read so far. */
  totals: Totals;
}

/** The batches that views are paging through, by a key that the page chose. */
const kept = new Map<number, BatchSpec & { results: Results; tally: Tally }>();

export const batchJobs = {
  async *write(spec: BatchSpec, format: Format): Job {
    const source = new Source(spec.input);
    const blocks = parserFor(spec).parse(source);
    for await (const written of writeAnswers(blocks, yield* tableFor(spec.puzzle), format)) {
      yield written;
      yield source.progress;
    }
  },

  /** With a key, also keeps the rows for `page`, until `forget`. */
  async *summarise(spec: BatchSpec, key?: number): Job<Report> {
    const source = new Source(spec.input);
    const parser = parserFor(spec);
    const tally = new Tally(yield* tableFor(spec.puzzle));
    const results = new Results();
    if (key !== undefined) kept.set(key, { ...spec, results, tally });
    for await (const block of parser.parse(source)) {
      tally.add(block);
      if (key !== undefined) results.add(block);
      yield source.progress;
    }
    return tally.report(parser);
  },

  /** Works while `summarise` is still reading. Gives nothing if the rows went with a lost worker. */
  async *page(key: number, selection: Selection, beside?: Beside): Job<Page | undefined> {
    const batch = kept.get(key);
    if (!batch) return undefined;
    const table = yield* tableFor(batch.puzzle);
    const wrong = new RowSet(beside?.wrongRows);
    const { page, rows } = yield* batch.results.select(table, selection, wrong);
    const { bad } = batch.results;
    const unkept = rows.filter(({ rank, index }) => rank < 0 && !bad.has(index));
    const reread = yield* rereadBadRows(batch, unkept);
    const marks = beside && (yield* markRows(table, rows, beside));
    return {
      page,
      totals: batch.tally.totals,
      rows: rows.map(({ index, line, rank }) =>
        rank < 0
          ? (bad.get(index) ?? reread.get(index)!)
          : {
              ...solvedRow(table, line, rank),
              isWrong: wrong.has(index),
              marked: marks?.get(index),
            },
      ),
    };
  },

  async *compare(spec: BatchSpec, output: Input, rules?: Rules): Job<Comparison> {
    const blocks = parserFor(spec).parse(new Source(spec.input));
    return yield* compare(yield* tableFor(spec.puzzle), blocks, new Source(output), rules);
  },

  async *generate(puzzle: Puzzle, set: TestSet): Job {
    const table = yield* tableFor(puzzle);
    const total = set.count ?? poolOf(table, set).length;
    let done = 0;
    for (const bytes of generate(table, set)) {
      yield { bytes };
      yield { phase: 'read', done: Math.min(total, (done += TESTS_A_CHUNK)), total };
    }
  },
};

export function forget(key: number): void {
  kept.delete(key);
}

function parserFor({ puzzle, column }: BatchSpec): Parser {
  return new Parser(puzzle.board, { column });
}

async function* markRows(
  table: DistanceTable,
  rows: KeptRow[],
  { output, rules, reading }: Beside,
): Job<Map<number, MarkedCase>> {
  const grader = new Grader(table, reading.kind, rules.acceptsLonger);
  const indexes = rows.map(({ index }) => index);
  const answers = yield* answersAt(indexes, new Source(output), reading);
  const marks = new Map<number, MarkedCase>();
  for (const { index, line, rank } of rows) {
    const answer = answers.get(index);
    if (rank >= 0 && answer !== undefined)
      marks.set(index, markedCase(grader, { line, rank, answer }));
  }
  return marks;
}

async function* rereadBadRows(
  spec: BatchSpec,
  wanted: { index: number }[],
): Job<Map<number, BadEntry>> {
  const entries = new Map<number, BadEntry>();
  if (wanted.length === 0) return entries;
  const source = new Source(spec.input);
  for await (const { offset, length, ranks, bad } of parserFor(spec).parse(source)) {
    for (const { index } of wanted) {
      if (index >= offset && index < offset + length)
        entries.set(index, bad[~ranks[index - offset]]);
    }
    if (entries.size === wanted.length) return entries;
    yield source.progress;
  }
  throw new PuzzleError({ code: 'unreadable-input' });
}
