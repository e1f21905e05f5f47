import type { Board } from '../../core/board.js';
import { drawingOf } from '../../drawing/drawing.js';
import { gap, type Point } from '../../drawing/geometry.js';

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The cosine of the widest angle between an arrow and a slide that it still means. */
const LEAST_ALIGNMENT = 0.2;

/**
 * A digit means that tile, and an arrow the tile that would slide most nearly that way: -1 if none
 * would. Any other key is not the board's.
 */
export function tileForKey(
  event: KeyboardEvent,
  board: Board,
  position: string,
): number | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (/^\d$/.test(event.key)) return Number(event.key);
  const arrow = ARROWS[event.key];
  if (!arrow) return undefined;
  const { faces } = drawingOf(board);
  const empty = position.indexOf('0');
  const to = faces[empty].centre;
  let tile = -1;
  let best = LEAST_ALIGNMENT;
  for (const face of board.neighbours[empty]) {
    const from = faces[face].centre;
    const alignment = (arrow[0] * (to[0] - from[0]) + arrow[1] * (to[1] - from[1])) / gap(from, to);
    if (alignment > best) [tile, best] = [Number(position[face]), alignment];
  }
  return tile;
}
