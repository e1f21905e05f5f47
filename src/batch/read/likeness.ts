// How much a text is like a position, for the choices that a grammar cannot make.
import type { Board } from '../../core/board.js';
import { isPart, readPosition } from '../../core/position.js';
import { contentOf, countCells, plain } from '../../core/spelling.js';

/** On smaller boards, a number with a zero put in front is too often a position by chance. */
const LEAST_SIZE_RESTORED = 6;
/** Shorter positions are too like the numbers that titles, counts and other columns hold. */
export const DISTINCTIVE_SIZE = 5;

export function isPosition(board: Board, text: string): boolean {
  return typeof readPosition(board, text) === 'string';
}

/** The position that a number was before a spreadsheet dropped its leading zero, if it was one. */
export function withZeroRestored(board: Board, token: string): string | undefined {
  if (board.size < LEAST_SIZE_RESTORED || token.length !== board.size - 1) return undefined;
  const position = readPosition(board, `0${token}`);
  return typeof position === 'string' ? position : undefined;
}

export function readsAsPosition(board: Board, token: string): boolean {
  return isPosition(board, token) || withZeroRestored(board, token) !== undefined;
}

/** Whether a token is long and numeric enough to be an attempt at a whole position. */
export function standsAlone(board: Board, token: string): boolean {
  if (isPart(board, token) || token.length < Math.min(4, board.size - 1)) return false;
  return countCells(token) * 2 > token.length;
}

/** Whether a number ahead of the positions is their count. */
export function isCount(board: Board, token: string): boolean {
  if (!/^\+?\d{1,15}$/.test(token)) return false;
  if (token[0] === '0' && token.length >= Math.max(2, board.size - 2)) return false;
  return !readsAsPosition(board, token);
}

export const UNLIKE = 0;
/** A slip away from a position, or a position of another board. */
const NEAR = 1;
const EXACT = 2;

export function likeness(board: Board, written: string): number {
  const text = plain(written);
  if (isPosition(board, text)) return EXACT;
  const content = contentOf(text).replace(/[x_]/i, '0');
  if (content.length < DISTINCTIVE_SIZE || content.length > 11) return UNLIKE;
  const tilesBelow = (size: number): number =>
    new Set([...content].filter((tile) => Number(tile) < size)).size;
  const isSlip =
    Math.abs(content.length - board.size) <= 1 && tilesBelow(board.size) >= board.size - 1;
  return isSlip || tilesBelow(content.length) === content.length ? NEAR : UNLIKE;
}

/** The length of a row, or 0 on a board whose positions are not written in rows. */
export function rowLength({ size, columns = size }: Board): number {
  return columns > 1 && columns < size ? columns : 0;
}
