// A position as a list of marks, from the bottom up. A style sheet or `svg.ts` paints each role.
import type { Board } from '../core/board.js';
import { drawingOf, type Drawing, type Face } from './drawing.js';
import {
  between,
  gap,
  heading,
  polygon,
  polyline,
  rounded,
  roundedSquare,
  shifted,
  turned,
  type Point,
} from './geometry.js';

export interface Picture {
  board: Board;
  position: string;
  /** With it, tiles that are home are ticked. */
  goal?: string;
  /** Tiles to pick out. */
  highlight?: readonly number[];
  /** Tiles that point at the empty face. */
  arrows?: readonly number[];
  showFaces?: boolean;
  /** 0 for a light face and 1 for a dark one, where the colours mean something. */
  colours?: readonly number[];
  /** Digits fill their tiles, for a picture the size of a thumb. */
  isSmall?: boolean;
}

export type Role =
  | 'sides'
  | 'rim'
  | 'face'
  | 'empty-face'
  | 'light-face'
  | 'dark-face'
  | 'seams'
  | 'edges'
  | 'label'
  | 'arrow'
  | 'piece'
  | 'counter'
  | 'picked-piece'
  | 'shine'
  | 'ring'
  | 'digit'
  | 'badge'
  | 'tick';

export type Mark =
  | { role: Role; path: string; opacity?: number }
  | { role: Role; text: string; at: Point; size: number };

/** The size of a tile where it does not take its face's shape, and how round its corners are. */
export interface Counter {
  reach: number;
  rounding: number;
  digitSize: number;
}

/** How much white lies on the best-lit facet. */
export const SHINE = 0.16;
export const SMALL_DIGITS = 1.22;

export function marksOf(picture: Picture): Mark[] {
  return [...faceMarks(picture), ...tileMarks(picture), ...signMarks(picture)];
}

/** Tiles cover their faces, unless the picture is about faces: then they shrink to counters. */
export function hasFacets(picture: Picture): boolean {
  return !isAboutFaces(picture) && drawingOf(picture.board).kind !== 'grid';
}

export function counterOf(picture: Picture): Counter {
  const { kind, reach, digitSize } = drawingOf(picture.board);
  const scale = isAboutFaces(picture) ? { gem: 0.9, grid: 0.62, graph: 0.8 }[kind] : 1;
  return {
    reach: scale * reach,
    rounding: scale * reach * (kind === 'grid' ? 0.2 : 1),
    digitSize: digitSize * (isAboutFaces(picture) ? 0.7 : 1),
  };
}

export function isAboutFaces({ showFaces, colours }: Picture): boolean {
  return Boolean(showFaces || colours);
}

/** What lies under the tiles. */
export function faceMarks(picture: Picture): Mark[] {
  const { board, position, showFaces, colours } = picture;
  const { faces, sides, digitSize } = drawingOf(board);
  const outlines = faces.map(({ corners }) => polygon(corners));
  const roleOf = (face: number): Role => {
    if (colours) return colours[face] ? 'dark-face' : 'light-face';
    return position[face] === '0' ? 'empty-face' : 'face';
  };
  const size = Math.max(9, 0.33 * digitSize);
  const labels = faces.map(({ label }, face): Mark => ({
    role: 'label',
    text: `${face}`,
    at: label,
    size,
  }));
  return [
    { role: 'sides', path: sides },
    { role: 'rim', path: outlines.join('') },
    ...outlines.map((path, face) => ({ role: roleOf(face), path })),
    { role: isAboutFaces(picture) ? 'edges' : 'seams', path: outlines.join('') },
    ...(showFaces ? labels : []),
  ];
}

function tileMarks(picture: Picture): Mark[] {
  const { board, position, highlight, isSmall } = picture;
  const size = counterOf(picture).digitSize * (isSmall ? SMALL_DIGITS : 1);
  return drawingOf(board).faces.flatMap((face, number): Mark[] => {
    const text = position[number];
    if (text === '0') return [];
    const path = tileOutline(picture, face);
    const digit: Mark = { role: 'digit', text, at: face.centre, size };
    if (highlight?.includes(Number(text))) return [{ role: 'picked-piece', path }, digit];
    if (isAboutFaces(picture)) return [{ role: 'counter', path }, digit];
    return [{ role: 'piece', path }, { role: 'shine', path, opacity: SHINE * face.light }, digit];
  });
}

function tileOutline(picture: Picture, { centre, facet }: Face): string {
  const { reach, rounding } = counterOf(picture);
  return hasFacets(picture) ? polygon(facet) : roundedSquare(centre, reach, rounding);
}

/** What lies over the tiles. Each state has a shape, so that none depends on colour. */
export function signMarks(picture: Picture): Mark[] {
  const { board, position, goal, arrows, highlight } = picture;
  const drawing = drawingOf(board);
  const empty = drawing.faces[position.indexOf('0')];
  return drawing.faces.flatMap((face, number) => {
    const tile = Number(position[number]);
    const ring: Mark = { role: 'ring', path: tileOutline(picture, face) };
    return [
      ...(arrows?.includes(tile) ? [slideArrow(drawing, face, empty)] : []),
      ...(highlight?.includes(tile) ? [ring] : []),
      ...(tile && goal?.[number] === position[number] ? tick(drawing, face) : []),
    ];
  });
}

/** It stands on the side that the faces share, or on a graph where their line leaves the tile. */
function slideArrow({ reach, digitSize }: Drawing, from: Face, to: Face): Mark {
  const shared = from.corners.filter((corner) => to.corners.some((it) => gap(it, corner) < 0.1));
  let way = heading(from.centre, to.centre);
  let base = shifted(from.centre, way, reach + 3);
  if (shared.length === 2) {
    const side = turned(heading(shared[0], shared[1]));
    way = gap(side, way) < Math.SQRT2 ? side : [-side[0], -side[1]];
    base = shifted(between(shared[0], shared[1], 0.5), way, 2.5);
  }
  return arrow(base, way, Math.max(9, 0.36 * digitSize));
}

export function arrow(base: Point, way: Point, length: number): Mark {
  const tip = shifted(base, way, length);
  const neck = shifted(base, way, 0.55 * length);
  const [left, right] = [1, -1].map((side) => shifted(neck, turned(way), side * 0.42 * length));
  return { role: 'arrow', path: polyline([base, tip]) + polyline([left, tip, right]) };
}

function tick({ digitSize }: Drawing, { badge }: Face): Mark[] {
  const radius = 0.2 * digitSize;
  const stroke: Point[] = [
    [-0.48, 0.04],
    [-0.14, 0.38],
    [0.48, -0.32],
  ];
  return [
    { role: 'badge', path: roundedSquare(badge, radius, radius) },
    { role: 'tick', path: polyline(stroke.map((point) => shifted(badge, point, radius))) },
  ];
}

/** Where text stands so that its digits are centred. Not every SVG reader has `dominant-baseline`. */
export function baselineOf({ at: [x, y], size }: { at: Point; size: number }): Point {
  return [rounded(x), rounded(y + 0.355 * size)];
}
