// `<diamond-board>` alone, with no solver.
import './loaders/board-words.js';
import { DiamondBoard } from './ui/board/element.js';
import { register } from './ui/register.js';

export type { DiamondPuzzleEventMap } from './ui/events.js';
export { DiamondBoard };

register('diamond-board', DiamondBoard);
