import { keyOf, type Puzzle } from '../src/core/puzzle.js';
import { DistanceTable } from '../src/core/table.js';
import type { Job } from './protocol.js';

export const CACHE_BYTES = 128 * 2 ** 20;
/** Small tables cost more in bookkeeping than in bytes, so their number is bounded too. */
const CACHE_TABLES = 64;

/** Least recently used first. Unfinished searches are kept as well, so that jobs share the work. */
const cache = new Map<string, DistanceTable>();

/** The finished search for a puzzle. */
export async function* tableFor(puzzle: Puzzle): Job<DistanceTable> {
  const key = keyOf(puzzle);
  const table = cache.get(key) ?? new DistanceTable(puzzle);
  cache.delete(key);
  cache.set(key, table);
  for (const oldest of cache.keys()) {
    if (cache.size <= CACHE_TABLES && cachedBytes() <= CACHE_BYTES) break;
    cache.delete(oldest);
  }
  while (!table.done) {
    table.advance();
    yield { phase: 'search', done: table.found, total: table.ranking.count };
  }
  return table;
}

export function cachedBytes(): number {
  return [...cache.values()].reduce((sum, table) => sum + table.bytes, 0);
}
