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
  const ranking = rankingFor(board.size);
  const byTile = Array.from(goal, (_, tile) =>
    TILE_COSTS[heuristic](board, goal.indexOf(String(tile))),
  );
  const costsUpTo = (lastFace: number): Uint8Array =>
    new Uint8Array(5 * 16).map((_, index) => {
      const [place, tile] = [index >> 4, index & 15];
      return tile === 0 ? 0 : (byTile[tile]?.[lastFace - place] ?? 0);
    });
  const headCosts = costsUpTo(ranking.headLength - 1);
  const tailCosts = costsUpTo(board.size - 1);
  return (rank) => {
    const head = ranking.headOf(rank);
    return costOf(head, headCosts) + costOf(ranking.tailOf(rank, head), tailCosts);
  };
}

/** Half a position is five hexadecimal digits, and `costs` has a row of 16 for each, last first. */
function costOf(half: number, costs: Uint8Array): number {
  return (
    costs[half & 15] +
    costs[16 + ((half >> 4) & 15)] +
    costs[32 + ((half >> 8) & 15)] +
    costs[48 + ((half >> 12) & 15)] +
    costs[64 + (half >> 16)]
  );
}
