import type { Puzzle } from '../core/puzzle.js';
import { readMethod, type Method } from './method.js';
import { Search, type Outcome } from './search.js';

export interface SearchResult {
  /** How many positions it expanded before it had its answer, or gave up. */
  expanded: number;
  /** The tiles to slide, in order; none unless the outcome is `found`. */
  moves: number[];
  outcome: Outcome;
}

/** Searches until there is an answer, without a pause. */
export function runSearch(puzzle: Puzzle, start: string, options?: Partial<Method>): SearchResult {
  const search = new Search(puzzle, start, readMethod(options));
  while (!search.result) search.advance();
  const { expanded, path, outcome } = search.result;
  const moves = path.slice(1).map((rank, move) => {
    const [before, after] = [path[move], rank].map((one) => search.ranking.positionOf(one));
    return Number(after[before.indexOf('0')]);
  });
  return { expanded, moves, outcome };
}
