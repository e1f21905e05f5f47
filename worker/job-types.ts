import type { jobs as batch } from './batch-jobs.js';
import type { jobs as judge } from './judge-jobs.js';
import type { jobs as proof } from './proof-jobs.js';
import type { jobs as puzzle } from './puzzle-jobs.js';
import type { jobs as search } from './search-jobs.js';
import type { jobs as worksheet } from './worksheet-jobs.js';

/** Every job, so that the compiler checks each call from the page. */
export type Jobs = typeof puzzle &
  typeof batch &
  typeof judge &
  typeof search &
  typeof proof &
  typeof worksheet;
