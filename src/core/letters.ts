// Paths on a grid as the 8-puzzle's judges write them: the way that the empty face moves.
import type { Board } from './board.js';
import { PuzzleError } from './problem.js';
import type { Solution } from './table.js';

export const LETTERS = 'udlr';
export const UNSOLVABLE = 'unsolvable';

export function requireGrid({ name, columns }: Board): void {
  if (!columns) throw new PuzzleError({ code: 'needs-grid', values: { board: name } });
}

export function lettersOf({ columns }: Board, { position, distance, moves }: Solution): string {
  if (distance < 0) return UNSOLVABLE;
  const faceOf = Array.from(position, (_, tile) => position.indexOf(String(tile)));
  let letters = '';
  for (const tile of moves) {
    const step = faceOf[tile] - faceOf[0];
    if (Math.abs(step) === columns) letters += step < 0 ? 'u' : 'd';
    else letters += step < 0 ? 'l' : 'r';
    [faceOf[0], faceOf[tile]] = [faceOf[tile], faceOf[0]];
  }
  return letters;
}
