import type { Phrase } from '../phrase.js';

export interface Diagnosis extends Phrase {
  /** Public and fixed, unlike the words. */
  code:
    | 'goal-case'
    | 'unsolvable-mark'
    | 'off-by-one'
    | 'depth-limit'
    | 'answer-format'
    | 'inverse-position'
    | 'reversed-path'
    | 'opposite-directions'
    | 'other-directions'
    | 'face-numbers'
    | 'other-board'
    | 'other-goal'
    | 'not-shortest'
    | 'stale-state';
}
