import type { Point } from '../../drawing/geometry.js';
import type { Branch } from '../../search/branches.js';
import type { Room } from './room.js';

export interface Placed {
  branch: Branch;
  centre: Point;
  parent?: Placed;
  /** Drawn as a mark alone, to save room. */
  isStub: boolean;
}

export interface TreeLayout {
  nodes: Placed[];
  /** How much larger than their least size the boards are. */
  scale: number;
  /** Depth runs from left to right, and not from top to bottom. */
  isSideways: boolean;
  /** Nothing had to be left out. */
  isWhole: boolean;
}

/** The least size of a board with its frame and its caption, in pixels. */
type Cell = Pick<Room, 'width' | 'height'>;

/** A subtree around its root: how far it reaches either way on each level. */
interface Shape {
  branch: Branch;
  isStub: boolean;
  offset: number;
  children: Shape[];
  levels: { from: number; to: number }[];
}

const LARGEST_SCALE = 1.6;
const LARGEST_PART_SCALE = 1.15;
/** These four are in ems. A dotted line stands for the top that is left out. */
export const TRAIL_ABOVE = 0.6;
const STUB = 0.7;
const SIBLING_GAP = 0.2;
const LEVEL_GAP = 0.75;
/** Spare room pulls the tree apart, but only so far. */
const MOST_STRETCH = 1.35;

/**
 * Draws as much of a tree as fits. First old repeats shrink to stubs, then the tree turns, and then
 * its top is left out, one level of the trail at a time.
 */
export function fitTree(tree: Branch, room: Room, cell: Cell, isSideways: boolean): TreeLayout {
  const lower = tree.children.find(({ isOnTrail }) => isOnTrail);
  // A part of a tree differs at each step, and would keep turning back and forth.
  const mayTurn = tree.entry.g === 0 || !lower;
  const tries = (mayTurn ? [isSideways, !isSideways] : [isSideways]).flatMap((sideways) =>
    [false, true].map((hasStubs) => layOut(tree, room, cell, sideways, hasStubs)),
  );
  const fitting = tries.find(({ scale }) => scale >= 1);
  if (fitting) return fitting;
  if (lower) return fitTree(lower, room, cell, isSideways);
  const largest = tries.reduce((best, one) => (one.scale > best.scale ? one : best));
  return { ...largest, isWhole: false };
}

function layOut(
  tree: Branch,
  room: Room,
  cell: Cell,
  isSideways: boolean,
  hasStubs: boolean,
): TreeLayout {
  const turned = ({ width, height }: Cell): Point =>
    isSideways ? [height, width] : [width, height];
  const [cellBreadth, cellDepth] = turned(cell);
  const isWhole = tree.entry.g === 0;
  const margin = isWhole ? 0 : TRAIL_ABOVE * room.em;
  const [roomBreadth, wholeDepth] = turned(room);
  const roomDepth = wholeDepth - margin;

  const shapeOf = (branch: Branch, parent?: Branch): Shape => {
    const isLeft = branch.state === 'repeat' || branch.state === 'cut';
    const isStub = hasStubs && isLeft && parent?.state !== 'current';
    const reach = ((isStub ? STUB * room.em : cellBreadth) + SIBLING_GAP * room.em) / 2;
    const children = branch.children.map((child) => shapeOf(child, branch));
    const levels = [{ from: -reach, to: reach }, ...packSideBySide(children)];
    return { branch, isStub, offset: 0, children, levels };
  };
  const shape = shapeOf(tree);
  const from = Math.min(...shape.levels.map((level) => level.from));
  const to = Math.max(...shape.levels.map((level) => level.to));
  const gaps = shape.levels.length - 1;
  const pitch = cellDepth + LEVEL_GAP * room.em;
  const scale = Math.min(
    isWhole ? LARGEST_SCALE : LARGEST_PART_SCALE,
    roomBreadth / (to - from),
    roomDepth / (gaps * pitch + cellDepth),
  );

  const spread = Math.min(MOST_STRETCH * scale, roomBreadth / (to - from));
  const step = Math.min(
    MOST_STRETCH * scale * pitch,
    (roomDepth - scale * cellDepth) / (gaps || 1),
  );
  const nodes: Placed[] = [];
  const place = (
    { branch, isStub, children }: Shape,
    across: number,
    level: number,
    parent?: Placed,
  ): void => {
    const breadth = roomBreadth / 2 + spread * (across - (from + to) / 2);
    const depth = margin + roomDepth / 2 + step * (level - gaps / 2);
    const centre: Point = isSideways ? [depth, breadth] : [breadth, depth];
    const node = { branch, centre, parent, isStub };
    nodes.push(node);
    for (const child of children) place(child, across + child.offset, level + 1, node);
  };
  place(shape, 0, 0);
  return { nodes, scale, isSideways, isWhole };
}

/** Sets each shape as close to those before it as every level allows, and centres the row on 0. */
function packSideBySide(shapes: Shape[]): Shape['levels'] {
  const levels: Shape['levels'] = [];
  for (const shape of shapes) {
    const pushes = shape.levels
      .slice(0, levels.length)
      .map(({ from }, level) => levels[level].to - from);
    const offset = (shape.offset = Math.max(0, ...pushes));
    shape.levels.forEach(({ from, to }, level) => {
      levels[level] = { from: levels[level]?.from ?? from + offset, to: to + offset };
    });
  }
  const middle = (shapes.at(-1)?.offset ?? 0) / 2;
  for (const shape of shapes) shape.offset -= middle;
  return levels.map(({ from, to }) => ({ from: from - middle, to: to - middle }));
}
