import { keyOf, type Puzzle } from '../src/core/puzzle.js';
import { Search } from '../src/core/table.js';
import type { Job } from './protocol.js';

export const CACHE_BYTES = 128 * 2 ** 20;
/** Small tables cost more in bookkeeping than in bytes, so their number is bounded too. */
const CACHE_TABLES = 64;

/** Least recently used first. Unfinished searches are kept as well, so that jobs share the work. */
const cache = new Map<string, Search>();

/** The finished search for a puzzle. */
export async function* searched(puzzle: Puzzle): Job<Search> {
  const key = keyOf(puzzle);
  const search = cache.get(key) ?? new Search(puzzle);
  cache.delete(key);
  cache.set(key, search);
  for (const oldest of cache.keys()) {
    if (cache.size <= CACHE_TABLES && cachedBytes() <= CACHE_BYTES) break;
    cache.delete(oldest);
  }
  while (!search.done) {
    search.advance();
    yield { phase: 'search', done: search.found, total: search.ranking.count };
  }
  return search;
}

export function cachedBytes(): number {
  return [...cache.values()].reduce((sum, search) => sum + search.bytes, 0);
}
