import type { BadEntry } from './read/block.js';
import type { KeptRow } from './results.js';
import type { SolvedRow } from './rows.js';
import type { Totals } from './tally.js';

export interface PageRow extends SolvedRow, KeptRow {
  /** The answer in the reader's own output is wrong or missing. */
  isWrong: boolean;
}

/** The rows of a batch that a table lists at one time. */
export interface Page {
  page: number;
  rows: (PageRow | BadEntry)[];
  /** Of the rows read so far. */
  totals: Totals;
}
