export type { Format, Row } from './batch/rows.js';
export type { Summary } from './batch/tally.js';
export type { Batch } from './client/batch.js';
export { PuzzleError, type Problem } from './core/problem.js';
export type { Solution } from './core/table.js';
export { DiamondBoard } from './ui/board/element.js';
export { DiamondPuzzle } from './ui/element.js';
export type { DiamondPuzzleEventMap } from './ui/events.js';
