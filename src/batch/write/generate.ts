import { wholeNumber } from '../../core/numbers.js';
import { PuzzleError } from '../../core/problem.js';
import { seededRandom } from '../../core/random.js';
import type { DistanceTable } from '../../core/table.js';
import { utf8 } from '../read/encoding.js';
import { readsAsPosition } from '../read/reader.js';

export interface TestSet {
  /** How many to draw. If absent, every position once, ascending. */
  count?: number;
  /** Only positions this far from the goal; -1 for unsolvable ones. */
  distance?: number;
  seed?: string;
}

const DEFAULT_SEED = '1';
const SLICE = 4096;

/** A test set as a user typed it. */
export function readTestSet(
  { count, distance, seed }: Partial<Record<keyof TestSet, string>>,
  mostTests?: number,
): TestSet {
  return {
    count: count === undefined ? undefined : wholeNumber('count', count, 0, mostTests),
    distance: distance === undefined ? undefined : wholeNumber('distance', distance, -1),
    seed,
  };
}

/** Writes a batch in the judge's format. No position repeats until all have been used. */
export function* generate(table: DistanceTable, set: TestSet): Generator<Uint8Array, void> {
  const pool = poolOf(table, set.distance);
  const count = set.count ?? pool.length;
  const random = seededRandom(set.seed ?? DEFAULT_SEED);
  let text = `${readsAsPosition(table.puzzle.board, String(count)) ? '+' : ''}${count}\n`;
  for (let written = 0; written < count; written++) {
    const index = written % pool.length;
    if (set.count !== undefined) {
      // One step of a Fisher–Yates shuffle.
      const drawn = index + random(pool.length - index);
      [pool[index], pool[drawn]] = [pool[drawn], pool[index]];
    }
    text += `${table.ranking.positionOf(pool[index])}\n`;
    if ((written + 1) % SLICE > 0) continue;
    yield utf8.encode(text);
    text = '';
  }
  yield utf8.encode(text);
}

/** Ascending, so that a seed's output does not depend on the order of the search. */
function poolOf(table: DistanceTable, distance?: number): Int32Array {
  const pool = new Int32Array(table.ranking.count);
  let size = 0;
  for (let rank = 0; rank < pool.length; rank++) {
    if (distance === undefined || table.distanceOf(rank) === distance) pool[size++] = rank;
  }
  if (size > 0) return pool.subarray(0, size);
  const greatest = table.layers.length - 1;
  throw new PuzzleError({ code: 'empty-distance', values: { distance: distance!, greatest } });
}
