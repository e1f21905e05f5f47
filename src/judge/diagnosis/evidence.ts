import type { Claims } from '../claims.js';
import type { Grader } from '../grade.js';
import type { Pattern } from '../pattern.js';
import type { Misreadings } from './misreadings.js';
import type { PathSummary } from './path-summary.js';

/** All that is known of a program that got something wrong. */
export interface Evidence {
  grader: Grader;
  claims: Claims;
  flaws: Pattern['flaws'];
  misreadings: Misreadings;
  paths: PathSummary;
}
