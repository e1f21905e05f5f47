// What every module entry with `<diamond-puzzle>` in it exports.
export type { Format, Row } from '../batch/rows.js';
export type { Summary } from '../batch/tally.js';
export type { Batch } from '../client/batch.js';
export { PuzzleError, type Problem } from '../core/problem.js';
export type { Solution } from '../core/table.js';
export { DiamondBoard } from './board/element.js';
export { DiamondPuzzle } from './element.js';
export type { DiamondPuzzleEventMap } from './events.js';
