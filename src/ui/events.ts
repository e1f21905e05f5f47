import type { Summary } from '../batch/tally.js';
import type { Problem } from '../core/problem.js';

/** The events that `<diamond-puzzle>` fires. All bubble and are composed. */
export interface DiamondPuzzleEventMap {
  'puzzle-change': CustomEvent<{ position: string; tile?: number }>;
  'puzzle-solved': CustomEvent<{ moves: number; optimal: number; assisted: boolean }>;
  'puzzle-batch-end': CustomEvent<Summary>;
  'puzzle-error': CustomEvent<Problem>;
}

declare global {
  // They bubble, so any element, the document and the window can listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends DiamondPuzzleEventMap {}
}
