// `<diamond-board>` alone, with no solver.
import { DiamondBoard } from './ui/board/element.js';
import { register } from './ui/register.js';

export type { DiamondPuzzleEventMap } from './ui/events.js';
export { DiamondBoard };

register('diamond-board', DiamondBoard);
