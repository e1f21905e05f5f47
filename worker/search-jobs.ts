import type { Puzzle } from '../src/core/puzzle.js';
import type { DistanceTable } from '../src/core/table.js';
import type { SearchOrigin } from '../src/search/method.js';
import { outline, type Outline } from '../src/search/outline.js';
import { Trace, type End, type Frame } from '../src/search/trace.js';
import type { Job } from './protocol.js';
import { tableFor } from './tables.js';

export const searchJobs = {
  async *outline(puzzle: Puzzle, start: string, origin: SearchOrigin): Job<Outline> {
    return outline(yield* fromBothEnds(puzzle, start), origin);
  },

  async *frame(puzzle: Puzzle, start: string, origin: SearchOrigin, step: number): Job<Frame> {
    return new Trace(yield* fromBothEnds(puzzle, start), origin).frame(step);
  },
};

async function* fromBothEnds(puzzle: Puzzle, start: string): Job<Record<End, DistanceTable>> {
  return { goal: yield* tableFor(puzzle), start: yield* tableFor({ ...puzzle, goal: start }) };
}
