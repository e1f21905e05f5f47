import './board.js';
import { DiamondPuzzle } from './element.js';
import { register } from './ui/register.js';

export * from './element.js';

register('diamond-puzzle', DiamondPuzzle);
