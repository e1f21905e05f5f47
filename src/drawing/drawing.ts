import { sidesOf, type Board } from '../core/board.js';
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

/** The corners of a regular polygon with a flat top, from the top left. */
function around([x, y]: Point, radius: number, corners: number): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const [right, down] = polar(radius, (corner - 0.5) / corners);
    return [x + right, y + down];
  });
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
    return polygon([x, y], around([x, y], cell * Math.SQRT1_2, 4), 0.72);
  });
  return framed(columns * cell + 4, rows * cell + 4, 0.34 * cell, faces);
}

function graph(board: Board): Drawing {
  const { centres, radius } = layOut(board);
  const faces = centres.map((centre) => {
    // The number goes outside the ring, where no side runs.
    const reach = gap(centre, [0, 0]);
    const label =
      reach > 1 ? between([0, 0], centre, 1 + (radius + 5) / reach) : polar(radius + 5, 0.08);
    return { ...polygon(centre, around(centre, radius, 8)), label };
  });
  const sides = sidesOf(board).map((side) => polyline(side.map((face) => centres[face])));
  return framed(218, 218, 0.72 * radius, faces, sides.join(''));
}
