import { moveBetween } from './neighbours.js';
import type { Search, SearchOutcome } from './search.js';

export interface SearchResult {
  /** How many positions it expanded before it had its answer, or gave up. */
  expanded: number;
  /** The tiles to slide, in order; none unless the outcome is `found`. */
  moves: number[];
  outcome: SearchOutcome;
}

/** Searches until there is an answer, without a pause. */
export function runSearch(search: Search): SearchResult {
  const { expanded, path, outcome } = search.conclude();
  const positions = path.map((rank) => search.ranking.positionOf(rank));
  const moves = positions
    .slice(1)
    .map((position, move) => moveBetween(search.puzzle.board, positions[move], position).tile);
  return { expanded, moves, outcome };
}
