import type { KeptRow } from '../src/batch/results.js';
import { generate, poolOf, TESTS_A_CHUNK } from '../src/batch/write/generate.js';
import type { TestSet } from '../src/batch/write/test-set.js';
import type { Puzzle } from '../src/core/puzzle.js';
import { markedCase } from '../src/judge/case.js';
import type { Rules } from '../src/judge/check.js';
import { answersAt, compare, type Comparison } from '../src/judge/comparison.js';
import { Grader } from '../src/judge/grade.js';
import type { MarkedCase } from '../src/judge/verdict.js';
import { parserFor, type BatchSpec } from './batch-spec.js';
import type { Job } from './protocol.js';
import { Source, type Input } from './source.js';
import { tableFor } from './tables.js';

export const jobs = {
  async *compare(spec: BatchSpec, output: Input, rules?: Rules): Job<Comparison> {
    const blocks = parserFor(spec).parse(new Source(spec.input));
    return yield* compare(yield* tableFor(spec.puzzle), blocks, new Source(output), rules);
  },

  /** The answers that a compared output gives to some rows, by each row's index. */
  async *mark(
    puzzle: Puzzle,
    rows: KeptRow[],
    output: Input,
    rules: Rules,
    reading: Comparison['reading'],
  ): Job<Map<number, MarkedCase>> {
    const grader = new Grader(yield* tableFor(puzzle), reading.kind, rules.acceptsLonger);
    const indexes = rows.map(({ index }) => index);
    const answers = yield* answersAt(indexes, new Source(output), reading);
    const marks = new Map<number, MarkedCase>();
    for (const { index, line, rank } of rows) {
      const answer = answers.get(index);
      if (answer !== undefined) marks.set(index, markedCase(grader, { line, rank, answer }));
    }
    return marks;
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
