import type { Board } from '../../core/board.js';
import type { Frame } from '../../search/frame.js';
import type { Method } from '../../search/method.js';
import type { Overview } from '../../search/overview.js';
import type { Words } from '../words.js';

/** One step of one search: all that most panels need to draw themselves. */
export interface StepContext {
  words: Words;
  board: Board;
  start: string;
  goal: string;
  method: Method;
  overview: Overview;
  frame: Frame;
  /** Whether true distances, paths and solvability may be shown. */
  hasHints: boolean;
}

export function hasFoundPath({ overview: { score }, frame }: StepContext): boolean {
  return score.outcome === 'found' && frame.step >= score.expanded;
}

/** Where the last step joined the two ends, if it did. */
export function meetingOf({ frame }: StepContext): { position: string; g: number } | undefined {
  return frame.last?.neighbours.find(({ fate }) => fate === 'meets');
}

/** Whether the last step ended a pass of deepening, with another to come. */
export function isStartingOver({ frame: { last, next } }: StepContext): boolean {
  return !!last && !!next && last.bound !== next.bound;
}
