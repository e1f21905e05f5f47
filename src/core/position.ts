import type { Board } from './board.js';
import { PuzzleError, type Fault } from './problem.js';
import { plain, tokenise } from './spelling.js';
import { clip, type Values } from './template.js';

/** Whether a token can be one part of a position written in parts: a digit, or a row of a grid. */
export function isPart(board: Board, token: string): boolean {
  return token.length === 1 || (token.length === board.columns && token.length < board.size);
}

/** The position that the tokens spell, or why they spell none. `text` is quoted in the fault. */
export function readPosition(board: Board, tokens: string[], text: string): string | Fault {
  const fault = (code: Fault['code'], values?: Values): Fault => ({
    code,
    values: { text: clip(text), ...values },
  });
  const { size } = board;
  const digits = tokens.join('').replace(/[x_]/gi, '0');
  if (!digits) return fault('position-missing');
  const stranger = /\D/u.exec(digits);
  if (stranger) return fault('position-character', { character: stranger[0] });
  if (tokens.length > 1 && !tokens.every((token) => isPart(board, token))) {
    return fault('position-grouping');
  }
  if (digits.length !== size) return fault('position-length', { found: digits.length, size });
  for (let face = 0; face < size; face++) {
    const tile = digits[face];
    if (Number(tile) >= size) return fault('position-tile', { tile, highest: size - 1 });
    if (digits.indexOf(tile) === face) continue;
    let missing = 0;
    while (digits.includes(String(missing))) missing++;
    return fault('position-repeat', { tile, missing });
  }
  return digits;
}

/** One position in any spelling, as its plain digits. */
export function parsePosition(board: Board, spelling: string): string {
  const text = String(spelling).trim();
  const position = readPosition(board, tokenise(plain(text)), text);
  if (typeof position === 'string') return position;
  throw new PuzzleError(position);
}

export function swapTiles(position: string, one: number, other: number): string {
  return position.replace(new RegExp(`[${one}${other}]`, 'g'), (tile) =>
    String(one + other - Number(tile)),
  );
}

export function slide(position: string, tile: number): string {
  return swapTiles(position, tile, 0);
}

/** The tiles next to the empty face, in ascending order of face. */
export function movableTiles(board: Board, position: string): number[] {
  return board.neighbours[position.indexOf('0')].map((face) => Number(position[face]));
}

/** The start, then the position after each move. */
export function positionsAlong(start: string, moves: readonly number[]): string[] {
  const positions = [start];
  for (const tile of moves) positions.push(slide(positions[positions.length - 1], tile));
  return positions;
}
