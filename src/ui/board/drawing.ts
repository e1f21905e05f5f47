import { sidesOf, type Board } from '../../core/board.js';
import { between, gap, polar, polyline, type Point } from './geometry.js';
import { layOut } from './layout.js';

export interface Face {
  centre: Point;
  /** Path data. */
  outline: string;
  /** Where its number goes. */
  label: Point;
}

/** A board as shapes around the origin. */
export interface Drawing {
  width: number;
  height: number;
  viewBox: string;
  tileRadius: number;
  faces: Face[];
  /** Path data for the sides, where faces do not show them by touching. */
  sides: string;
}

const drawings = new WeakMap<Board, Drawing>();

export function drawingOf(board: Board): Drawing {
  if (!drawings.has(board)) drawings.set(board, draw(board));
  return drawings.get(board)!;
}

function draw(board: Board): Drawing {
  if (board.columns) return grid(board, board.columns);
  if (board.name === 'diamond') return framed(204, 178, 16.5, diamond());
  if (board.name === 'tricky-six') return framed(204, 178, 16.5, trickySix());
  return graph(board);
}

function framed(
  width: number,
  height: number,
  tileRadius: number,
  faces: Face[],
  sides = '',
): Drawing {
  const viewBox = [-width / 2, -height / 2, width, height].join(' ');
  return { width, height, viewBox, tileRadius, faces, sides };
}

function polygon(centre: Point, corners: Point[], labelShare = 0.64): Face {
  return {
    centre,
    outline: `${polyline(corners)}z`,
    label: between(centre, corners[0], labelShare),
  };
}

/** The two ends of the side of a flat-topped hexagon that lies behind a face, from 1 at the top. */
function hexagonSide(radius: number, face: number): Point[] {
  return [polar(radius, (face - 1.5) / 6), polar(radius, (face - 0.5) / 6)];
}

function diamond(): Face[] {
  const inner = (face: number): Point => polar(40, (face - 1) / 6);
  const ring = [1, 2, 3, 4, 5, 6].map((face) => {
    const isTriangle = face % 2 === 1;
    const corners = isTriangle ? [inner(face)] : [inner(face + 1), inner(face - 1)];
    const centre = polar(isTriangle ? 66.9 : 53.3, (face - 1) / 6);
    return polygon(centre, [...hexagonSide(100, face), ...corners]);
  });
  return [polygon([0, 0], [1, 3, 5].map(inner)), ...ring];
}

/** A ring, and face 0 as a bridge across the hole in it. */
function trickySix(): Face[] {
  const ring = [1, 2, 3, 4, 5, 6].map((face) =>
    polygon(polar(65, (face - 1) / 6), [
      ...hexagonSide(100, face),
      ...hexagonSide(50, face).reverse(),
    ]),
  );
  return [polygon([0, 0], [...hexagonSide(50, 1), ...hexagonSide(50, 4)]), ...ring];
}

function grid({ neighbours, size }: Board, columns: number): Drawing {
  const rows = size / columns;
  const cell = 200 / Math.max(rows, columns);
  const faces = neighbours.map((_, face) => {
    const x = ((face % columns) - (columns - 1) / 2) * cell;
    const y = (Math.floor(face / columns) - (rows - 1) / 2) * cell;
    const corners = [-1, 1, 3, 5].map((eighth): Point => {
      const [right, down] = polar(cell * Math.SQRT1_2, eighth / 8);
      return [x + right, y + down];
    });
    return polygon([x, y], corners, 0.74);
  });
  return framed(columns * cell + 4, rows * cell + 4, 0.34 * cell, faces);
}

function graph(board: Board): Drawing {
  const { centres, radius } = layOut(board);
  const faces = centres.map((centre, face) => {
    const around = (distance: number, count: number): Point[] =>
      Array.from({ length: count }, (_, index) => {
        const [right, down] = polar(distance, (index + 0.5) / count);
        return [centre[0] + right, centre[1] + down];
      });
    // The number goes where it is furthest from the sides that leave the face.
    const exits = board.neighbours[face].map((other) =>
      between(centre, centres[other], radius / gap(centre, centres[other])),
    );
    const room = (point: Point): number => Math.min(99, ...exits.map((exit) => gap(point, exit)));
    const label = around(radius + 5, 12).reduce((best, one) =>
      room(one) > room(best) ? one : best,
    );
    return { ...polygon(centre, around(radius, 8)), label };
  });
  const [width, height] = [0, 1].map(
    (axis) => 2 * (Math.max(...centres.map((centre) => centre[axis])) + radius + 10),
  );
  const sides = sidesOf(board).map((side) => polyline(side.map((face) => centres[face])));
  return framed(width, height, 0.78 * radius, faces, sides.join(''));
}
