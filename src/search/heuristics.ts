import { stepsFrom, type Board } from '../core/board.js';
import type { Puzzle } from '../core/puzzle.js';
import { rankingFor } from '../core/ranking.js';
import type { Heuristic } from './method.js';

/** A guess at the moves from a position, given by its rank, to the goal. */
export type Estimate = (rank: number) => number;

/** What one tile adds to the estimate on each face, when it belongs on `home`. */
const TILE_COSTS: Record<Heuristic, (board: Board, home: number) => number[]> = {
  misplaced: (board, home) => board.neighbours.map((_, face) => Number(face !== home)),
  // A tile with no way home counts as merely misplaced, which keeps every estimate a number.
  manhattan: (board, home) => stepsFrom(board, home).map((steps) => (steps < Infinity ? steps : 1)),
};

/** Neither heuristic counts the empty face, which would make it overestimate. */
export function estimateFor({ board, goal }: Puzzle, heuristic: Heuristic): Estimate {
  const { size } = board;
  const costs = new Uint8Array(size * size);
  for (let tile = 1; tile < size; tile++) {
    costs.set(TILE_COSTS[heuristic](board, goal.indexOf(String(tile))), tile * size);
  }

  /** A half of a position holds a tile in each hexadecimal digit, and its last face lowest. */
  function costOf(half: number, lastFace: number): number {
    let cost = 0;
    for (let face = lastFace; half > 0; face--, half >>= 4)
      cost += costs[(half & 15) * size + face];
    return cost;
  }

  const ranking = rankingFor(size);
  return (rank) => {
    const head = ranking.headOf(rank);
    return costOf(head, ranking.headLength - 1) + costOf(ranking.tailOf(rank, head), size - 1);
  };
}
