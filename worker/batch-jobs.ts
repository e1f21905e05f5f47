import { check, type Rules } from '../src/judge/check.js';
import type { Verdict } from '../src/judge/verdict.js';
import { generate } from '../src/batch/write/generate.js';
import type { TestSet } from '../src/batch/write/test-set.js';
import { Parser } from '../src/batch/read/parser.js';
import type { BadEntry } from '../src/batch/read/block.js';
import type { Column } from '../src/batch/read/detected.js';
import { Results, type Selection } from '../src/batch/results.js';
import { solvedRow, type Format, type SolvedRow } from '../src/batch/rows.js';
import { Tally, type Report, type Totals } from '../src/batch/tally.js';
import { writeAnswers } from '../src/batch/write/writer.js';
import { PuzzleError } from '../src/core/problem.js';
import type { Puzzle } from '../src/core/puzzle.js';
import type { Job } from './protocol.js';
import { tableFor } from './tables.js';
import { Source, type Input } from './source.js';

export interface BatchSpec {
  puzzle: Puzzle;
  input: Input;
  /** Overrules the column or field that the reader would choose. */
  column?: Column;
}

export interface Page {
  page: number;
  rows: (SolvedRow | BadEntry)[];
  /** Of the rows read so far. */
  totals: Totals;
}

/** The batches that views are paging through, by a key that the page chose. */
const kept = new Map<number, BatchSpec & { results: Results; tally: Tally }>();

export const batchJobs = {
  async *write({ puzzle, input, column }: BatchSpec, format: Format): Job {
    const source = new Source(input);
    const blocks = new Parser(puzzle.board, { column }).parse(source);
    for await (const written of writeAnswers(blocks, yield* tableFor(puzzle), format)) {
      yield written;
      yield source.progress;
    }
  },

  /** With a key, also keeps the rows for `page`, until `forget`. */
  async *summarise(spec: BatchSpec, key?: number): Job<Report> {
    const source = new Source(spec.input);
    const parser = new Parser(spec.puzzle.board, { column: spec.column });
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
  async *page(key: number, selection: Selection): Job<Page | undefined> {
    const batch = kept.get(key);
    if (!batch) return undefined;
    const table = yield* tableFor(batch.puzzle);
    const { page, rows } = yield* batch.results.select(table, selection);
    const { bad } = batch.results;
    const unkept = rows.filter(({ rank, index }) => rank < 0 && !bad.has(index));
    const reread = yield* rereadBadRows(batch, unkept);
    return {
      page,
      totals: batch.tally.totals,
      rows: rows.map(({ index, line, rank }) =>
        rank < 0 ? (bad.get(index) ?? reread.get(index)!) : solvedRow(table, line, rank),
      ),
    };
  },

  async *check({ puzzle, input, column }: BatchSpec, output: Input, rules?: Rules): Job<Verdict> {
    const blocks = new Parser(puzzle.board, { column }).parse(new Source(input));
    return yield* check(yield* tableFor(puzzle), blocks, new Source(output), rules);
  },

  async *generate(puzzle: Puzzle, set: TestSet): Job {
    for (const bytes of generate(yield* tableFor(puzzle), set)) yield { bytes };
  },
};

export function forget(key: number): void {
  kept.delete(key);
}

async function* rereadBadRows(
  { puzzle, input, column }: BatchSpec,
  wanted: { index: number }[],
): Job<Map<number, BadEntry>> {
  const entries = new Map<number, BadEntry>();
  if (wanted.length === 0) return entries;
  const source = new Source(input);
  for await (const { offset, length, ranks, bad } of new Parser(puzzle.board, { column }).parse(
    source,
  )) {
    for (const { index } of wanted) {
      if (index >= offset && index < offset + length)
        entries.set(index, bad[~ranks[index - offset]]);
    }
    if (entries.size === wanted.length) return entries;
    yield source.progress;
  }
  throw new PuzzleError({ code: 'unreadable-input' });
}
