import type { Column } from '../batch/read/detected.js';
import type { Puzzle } from '../core/puzzle.js';

/** All that a batch's answers depend on. It is the same object for as long as it means the same. */
export interface BatchQuestion {
  readonly puzzle: Puzzle;
  readonly input: string | Blob;
  readonly column?: Column;
}
