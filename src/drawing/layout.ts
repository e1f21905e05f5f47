import { sidesOf, type Board } from '../core/board.js';
import { between, gap, polar, type Point } from './geometry.js';

interface Layout {
  centres: Point[];
  /** Small enough for a side to pass a face without touching it. */
  radius: number;
  /** The length of all the sides: short sides seldom cross. */
  cost: number;
}

const RING_RADIUS = 78;
const LARGEST_RADIUS = 21;

/** Places a list's faces on a ring, or on a ring and its centre, whichever is less tangled. */
export function layOut(board: Board): Layout {
  const [ring, wheel] = [0, 1].map((hubs) => untangle(board, hubs));
  const hasFork = board.neighbours.some(({ length }) => length > 2);
  return hasFork && wheel.cost < ring.cost ? wheel : ring;
}

function untangle(board: Board, hubs: number): Layout {
  const places = board.size - hubs;
  const clearance = RING_RADIUS * (1 - Math.cos((2 * Math.PI) / Math.max(4, places)));
  const radius = Math.min(LARGEST_RADIUS, 0.9 * clearance);
  const costOf = (centres: Point[]): number =>
    sidesOf(board).reduce((cost, [from, to]) => {
      const hidesBehindHub = hubs && gap(between(centres[from], centres[to], 0.5), [0, 0]) < radius;
      return cost + gap(centres[from], centres[to]) * (hidesBehindHub ? 100 : 1);
    }, 0);

  let centres = board.neighbours.map((_, face) =>
    polar(face < hubs ? 0 : RING_RADIUS, (face - hubs) / places),
  );
  // Every pair is tried a few times over. Only a clear gain is worth taking faces out of order.
  for (let attempt = 0; attempt < 4 * board.size ** 2; attempt++) {
    const [one, other] = [attempt % board.size, Math.floor(attempt / board.size) % board.size];
    const swapped = centres.with(one, centres[other]).with(other, centres[one]);
    if (costOf(swapped) < costOf(centres) - 1) centres = swapped;
  }
  return { centres, radius, cost: costOf(centres) };
}
