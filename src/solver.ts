import { parsePosition } from './core/position.js';
import { parsePuzzle, type PuzzleOptions } from './core/puzzle.js';
import { readMoves, replay, type Replay } from './core/replay.js';
import { DistanceTable, type Solution } from './core/table.js';
import type { Method } from './search/method.js';
import { runSearch, type SearchResult } from './search/run.js';

export { PuzzleError } from './core/problem.js';
export type { PuzzleOptions, SearchResult, Solution };
export type SearchOptions = Partial<Method>;

export interface Solver {
  /** Throws a `PuzzleError` for a malformed position. */
  readonly solve: (position: string) => Solution;
  /** Runs one of the taught algorithms. Throws a `PuzzleError` for a bad position or option. */
  readonly search: (position: string, options?: SearchOptions) => SearchResult;
  /** Plays tiles, given as a list or as text such as `6 1 2`, up to the first illegal one. */
  readonly replay: (position: string, moves: string | readonly number[]) => Replay;
  /** `layers[d]` is the number of positions at distance `d`. */
  readonly layers: number[];
}

/** Runs the whole search at once, on this thread. Throws a `PuzzleError` for a bad board or goal. */
export function createSolver(options?: PuzzleOptions): Solver {
  const puzzle = parsePuzzle(options);
  const table = new DistanceTable(puzzle).finish();
  return {
    solve: (position) => table.solve(parsePosition(puzzle.board, position)),
    search: (position, method) => runSearch(puzzle, parsePosition(puzzle.board, position), method),
    replay: (position, moves) =>
      replay(puzzle, parsePosition(puzzle.board, position), readMoves(moves)),
    layers: table.layers,
  };
}
