import { keyOf, type Puzzle } from '../src/core/puzzle.js';
import { frameOf, type Frame } from '../src/search/frame.js';
import { keyOfMethod, type Method } from '../src/search/method.js';
import { overviewOf, scoreOf, type Overview, type Score } from '../src/search/overview.js';
import { MOST_STEPS, Search } from '../src/search/search.js';
import type { Tables } from '../src/search/space.js';
import { Cache } from './cache.js';
import type { Job } from './protocol.js';
import { tableFor } from './tables.js';

/** A search is run once, to its end, and every step is then read from its record. */
const searches = new Cache<Search>(48 * 2 ** 20);

export const jobs = {
  async *searchOverview(puzzle: Puzzle, start: string, method: Method): Job<Overview> {
    const search = yield* finishedSearch(puzzle, start, method);
    return yield* overviewOf(search, yield* fromBothEnds(puzzle, start));
  },

  async *searchFrame(puzzle: Puzzle, start: string, method: Method, step: number): Job<Frame> {
    return frameOf(yield* finishedSearch(puzzle, start, method), yield* tableFor(puzzle), step);
  },

  /** One row of the comparison. Its record is not kept, so that it cannot push out the one on show. */
  async *searchScore(puzzle: Puzzle, start: string, method: Method): Job<Score> {
    const search = new Search(puzzle, start, method);
    while (!search.result) {
      search.advance();
      yield;
    }
    return scoreOf(search, yield* tableFor(puzzle));
  },
};

async function* fromBothEnds(puzzle: Puzzle, start: string): Job<Tables> {
  return { goal: yield* tableFor(puzzle), start: yield* tableFor({ ...puzzle, goal: start }) };
}

async function* finishedSearch(puzzle: Puzzle, start: string, method: Method): Job<Search> {
  const key = `${keyOf(puzzle)} ${start} ${keyOfMethod(method)}`;
  const search = searches.obtain(key, () => new Search(puzzle, start, method));
  const total = method.algorithm === 'bfs' ? search.ranking.count : MOST_STEPS;
  while (!search.isOver) {
    search.advance();
    searches.trim();
    yield { phase: 'search', done: search.steps, total };
  }
  return search;
}
