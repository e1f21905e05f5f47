import { outline, type Outline } from '../src/search/outline.js';
import { mostAlike, obstacleOf, swappedGoal, type Proof } from '../src/core/proof.js';
import type { Puzzle } from '../src/core/puzzle.js';
import type { Search, Solution } from '../src/core/table.js';
import { Trace, type End, type Frame, type SearchOrigin } from '../src/search/trace.js';
import type { Job } from './protocol.js';
import { searched } from './tables.js';

export const puzzleJobs = {
  async *solve(puzzle: Puzzle, position: string): Job<Solution> {
    return (yield* searched(puzzle)).solve(position);
  },

  async *layers(puzzle: Puzzle): Job<number[]> {
    return (yield* searched(puzzle)).layers;
  },

  /** A random solvable position: at `distance` if given, and not `avoid` if there is another. */
  async *shuffle(puzzle: Puzzle, avoid: string, distance?: number): Job<string> {
    const search = yield* searched(puzzle);
    const pool =
      distance === undefined ? search.queue.subarray(1, search.found) : search.layer(distance);
    if (pool.length === 0) return avoid;
    const drawn = Math.floor(Math.random() * pool.length);
    const isAvoided = pool[drawn] === search.ranking.rankOf(avoid);
    return search.ranking.positionOf(pool[(drawn + Number(isAvoided)) % pool.length]);
  },

  async *outline(puzzle: Puzzle, start: string, origin: SearchOrigin): Job<Outline> {
    return outline(yield* fromBothEnds(puzzle, start), origin);
  },

  async *frame(puzzle: Puzzle, start: string, origin: SearchOrigin, step: number): Job<Frame> {
    return new Trace(yield* fromBothEnds(puzzle, start), origin).frame(step);
  },

  async *prove(puzzle: Puzzle, position: string): Job<Proof> {
    const search = yield* searched(puzzle);
    const obstacle = obstacleOf(search);
    const proof = { position, obstacle, reachable: search.found, total: search.ranking.count };
    if (search.solve(position).distance >= 0) return proof;
    if (obstacle === 'parity') return { ...proof, twin: swappedGoal(puzzle) };
    const own = yield* searched({ ...puzzle, goal: position });
    return { ...proof, twin: mostAlike(own, puzzle.goal) };
  },
};

async function* fromBothEnds(puzzle: Puzzle, start: string): Job<Record<End, Search>> {
  return { goal: yield* searched(puzzle), start: yield* searched({ ...puzzle, goal: start }) };
}
