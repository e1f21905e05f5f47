import { sidesOf, stepsFrom, type Board } from '../../core/board.js';
import { seededRandom } from '../../core/random.js';
import { between, gap, polar, type Point } from './geometry.js';

export interface Layout {
  centres: Point[];
  /** The largest that faces can be without touching each other or a side that passes by. */
  radius: number;
}

const HALF_WIDTH = 78;
const LARGEST_RADIUS = 21;
const ATTEMPTS = 8;
const ROUNDS = 60;

/** Places a list's faces: the most readable of a circle and a few relaxed drawings. */
export function layOut(board: Board): Layout {
  const random = seededRandom('layout');
  const circle = board.neighbours.map((_, face) => polar(1, face / board.size));
  const relaxed = Array.from({ length: ATTEMPTS }, (_, attempt) =>
    relax(board, attempt ? circle.map(() => [random(99) / 30, random(99) / 30]) : circle),
  );
  const layouts = [circle, ...relaxed].map(fit).map((centres) => {
    const radius = roomIn(board, centres);
    return { centres, radius, score: radius / (1 + crossings(board, centres) / 4) };
  });
  // A later one must be clearly better, because the earlier ones keep the faces in order.
  return layouts.reduce((best, layout) => (layout.score > 1.05 * best.score ? layout : best));
}

/** Stress majorisation: moves each face toward where its steps to the others say it should be. */
function relax(board: Board, start: Point[]): Point[] {
  const steps = start.map((_, face) => stepsFrom(board, face));
  const points = [...start];
  for (let round = 0; round < ROUNDS * board.size; round++) {
    const face = round % board.size;
    const here = points[face];
    let weights = 0;
    points.forEach((other, index) => {
      if (index === face) return;
      const wanted = steps[face][index] < Infinity ? steps[face][index] : 2;
      const ideal = between(other, here, wanted / (gap(other, here) || 1));
      weights += wanted ** -2;
      points[face] = between(points[face], ideal, wanted ** -2 / weights);
    });
  }
  return points;
}

function fit(points: Point[]): Point[] {
  const axes = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [middleX, middleY] = axes.map((axis) => (Math.min(...axis) + Math.max(...axis)) / 2);
  const span = Math.max(...axes.map((axis) => Math.max(...axis) - Math.min(...axis)));
  const scale = (2 * HALF_WIDTH) / span;
  return points.map(([x, y]) => [(x - middleX) * scale, (y - middleY) * scale]);
}

function roomIn(board: Board, centres: Point[]): number {
  const rooms = centres.flatMap((centre, face) => [
    ...centres.slice(0, face).map((other) => 0.4 * gap(centre, other)),
    ...sidesOf(board)
      .filter((side) => !side.includes(face))
      .map(([from, to]) => 0.9 * gapToSide(centre, centres[from], centres[to])),
  ]);
  return Math.min(LARGEST_RADIUS, ...rooms);
}

function gapToSide(point: Point, from: Point, to: Point): number {
  const length = gap(from, to);
  const share = (gap(from, point) ** 2 - gap(to, point) ** 2) / (2 * length ** 2) + 0.5;
  return gap(point, between(from, to, Math.max(0, Math.min(1, share))));
}

function crossings(board: Board, centres: Point[]): number {
  const lines = sidesOf(board).map((side) => side.map((face) => centres[face]));
  const separates = ([[x, y], [toX, toY]]: Point[], ends: Point[]): boolean => {
    const [one, other] = ends.map(
      ([endX, endY]) => (toX - x) * (endY - y) - (toY - y) * (endX - x),
    );
    return one * other < 0;
  };
  const crossed = lines.flatMap((a) => lines.filter((b) => separates(a, b) && separates(b, a)));
  return crossed.length / 2;
}
