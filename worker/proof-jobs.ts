import { reasonFor } from '../src/core/obstacle.js';
import { mostAlike, swappedGoal, type Proof } from '../src/core/proof.js';
import type { Puzzle } from '../src/core/puzzle.js';
import type { Job } from './protocol.js';
import { tableFor } from './tables.js';

export const jobs = {
  async *prove(puzzle: Puzzle, position: string): Job<Proof> {
    const table = yield* tableFor(puzzle);
    const reason = reasonFor(table, position);
    const proof = { ...reason, position, reachable: table.found, total: table.ranking.count };
    if (table.solve(position).distance >= 0) return proof;
    if (reason.obstacle === 'parity') return { ...proof, twin: swappedGoal(puzzle) };
    const own = yield* tableFor({ ...puzzle, goal: position });
    return { ...proof, twin: mostAlike(own, puzzle.goal) };
  },
};
