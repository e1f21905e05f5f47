import type { jobs as batch } from './batch-jobs.js';
import type { jobs as proof } from './proof-jobs.js';
import type { jobs as puzzle } from './puzzle-jobs.js';
import type { jobs as search } from './search-jobs.js';

/** Every job, so that the compiler checks each call from the page. */
export type Jobs = typeof puzzle & typeof batch & typeof search & typeof proof;
