import { Moves } from '../core/moves.js';
import type { DistanceTable } from '../core/table.js';
import { estimateFor } from '../search/heuristics.js';
import type { Claims } from './claims.js';
import { ROUNDING } from './grade.js';

export interface Estimated {
  position: string;
  distance: number;
  estimate: number;
}

/** What a heuristic's estimates show. Only solvable positions count, each once. */
export interface Audit {
  positions: number;
  /** On how many of them it overestimates. */
  overestimates: number;
  admissible: boolean;
  /** How many pairs of them are one move apart. */
  pairs: number;
  /** On how many of those pairs the estimates differ by more than that one move. */
  jumps: number;
  /** Absent if there are no pairs to tell by. */
  consistent?: boolean;
  /** The higher estimate first. */
  shallowestJump?: [Estimated, Estimated];
  means: { yours: number; misplaced: number; manhattan: number; distance: number };
}

const SLICE = 4096;

/** Yields only to let its caller breathe. Returns nothing if no solvable position has an estimate. */
export function* audit(
  table: DistanceTable,
  claims: Claims,
): Generator<undefined, Audit | undefined> {
  const estimateOf = (rank: number): number => claims.of(rank) as number;
  const isEstimated = (rank: number): boolean => typeof claims.of(rank) === 'number';
  const ranks = claims.ranks.filter((rank) => table.distanceOf(rank) >= 0 && isEstimated(rank));
  if (ranks.length === 0) return undefined;

  const moves = new Moves(table.puzzle.board);
  let [pairs, jumps, leastDepth] = [0, 0, Infinity];
  let shallowest: number[] | undefined;
  for (const [index, rank] of ranks.entries()) {
    for (let move = moves.list(rank) - 1; move >= 0; move--) {
      const next = moves.ranks[move];
      if (!isEstimated(next)) continue;
      if (rank < next) pairs++;
      if (estimateOf(rank) <= estimateOf(next) + 1 + ROUNDING) continue;
      jumps++;
      const depth = table.distanceOf(rank) + table.distanceOf(next);
      if (depth < leastDepth) [leastDepth, shallowest] = [depth, [rank, next]];
    }
    if (index % SLICE === 0) yield;
  }

  const meanOf = (value: (rank: number) => number): number =>
    ranks.reduce((sum, rank) => sum + value(rank), 0) / ranks.length;
  const estimated = (rank: number): Estimated => ({
    position: table.ranking.positionOf(rank),
    distance: table.distanceOf(rank),
    estimate: estimateOf(rank),
  });
  const overestimates = claims.wrongRanks.filter(isEstimated).length;
  return {
    positions: ranks.length,
    overestimates,
    admissible: overestimates === 0,
    pairs,
    jumps,
    // A consistent heuristic never overestimates, so an overestimate settles it without any pair.
    consistent: jumps + overestimates > 0 ? false : pairs > 0 || undefined,
    shallowestJump: shallowest && [estimated(shallowest[0]), estimated(shallowest[1])],
    means: {
      yours: meanOf(estimateOf),
      misplaced: meanOf(estimateFor(table.puzzle, 'misplaced')),
      manhattan: meanOf(estimateFor(table.puzzle, 'manhattan')),
      distance: meanOf((rank) => table.distanceOf(rank)),
    },
  };
}
