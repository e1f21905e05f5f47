import type { Point } from '../../drawing/geometry.js';
import type { Branch } from '../../search/branches.js';
import type { Room } from './room.js';

export interface Placed {
  branch: Branch;
  centre: Point;
  parent?: Placed;
  /** Drawn as a mark alone. */
  isStub: boolean;
  /** Its children are left out. */
  isFolded: boolean;
}

export interface TreeLayout {
  nodes: Placed[];
  /** How much larger than their least size the boards are. */
  scale: number;
  /** Depth runs from left to right, and not from top to bottom. */
  isSideways: boolean;
  /** No position had to be left out. */
  isWhole: boolean;
}

/** The least size of a board with its frame and its caption, in pixels. */
type NodeSize = Pick<Room, 'width' | 'height'>;

/** Ways to save room. `stubs` shrinks old repeats, and `folds` also hides what hangs off the trail. */
type Saving = 'none' | 'stubs' | 'folds';

/** A subtree around its root: how far it reaches either way on each level. */
interface Subtree extends Pick<Placed, 'branch' | 'isStub' | 'isFolded'> {
  offset: number;
  children: Subtree[];
  levels: { from: number; to: number }[];
}

const LARGEST_SCALE = 1.6;
const LARGEST_PART_SCALE = 1.15;
/** Spare room pulls the tree apart, but only so far. */
const MOST_STRETCH = 1.35;
/** These four are in ems. A dotted line stands for each part that is left out. */
export const DOTTED_LINE = 0.6;
const STUB = 0.7;
const SIBLING_GAP = 0.2;
const LEVEL_GAP = 0.75;

/**
 * Draws as much of a tree as fits. It saves room or turns while that keeps the root in sight, and
 * then leaves out its top, one level of the trail at a time.
 */
export function fitTree(tree: Branch, room: Room, cell: NodeSize, isSideways: boolean): TreeLayout {
  const hasRoot = tree.entry.g === 0;
  const lower = tree.children.find(({ isOnTrail }) => isOnTrail);
  // A part of a tree differs at each step, and would keep turning back and forth.
  const ways = hasRoot || !lower ? [isSideways, !isSideways] : [isSideways];
  const tryEach = (savings: Saving[]): TreeLayout[] =>
    ways.flatMap((way) => savings.map((saving) => layOut(tree, room, cell, way, saving)));
  const tries = [...tryEach(['none', 'stubs']), ...tryEach(hasRoot ? ['folds'] : [])];

  const fitting = tries.find(({ scale }) => scale >= 1);
  if (fitting) return fitting;
  if (lower) return fitTree(lower, room, cell, isSideways);
  const largest = tries.reduce((best, one) => (one.scale > best.scale ? one : best));
  return { ...largest, isWhole: false };
}

function layOut(
  tree: Branch,
  room: Room,
  cell: NodeSize,
  isSideways: boolean,
  saving: Saving,
): TreeLayout {
  const turned = ({ width, height }: NodeSize): Point =>
    isSideways ? [height, width] : [width, height];
  const [cellBreadth, cellDepth] = turned(cell);
  const [breadth, wholeDepth] = turned(room);
  const margin = tree.entry.g > 0 ? DOTTED_LINE * room.em : 0;
  const depth = wholeDepth - margin;
  const isWhole = tree.entry.g === 0 && saving !== 'folds';

  const shape = shapeOf(tree, saving, cellBreadth, room.em);
  const from = Math.min(...shape.levels.map((level) => level.from));
  const to = Math.max(...shape.levels.map((level) => level.to));
  const gaps = shape.levels.length - 1;
  const pitch = cellDepth + LEVEL_GAP * room.em;
  const largest = isWhole ? LARGEST_SCALE : LARGEST_PART_SCALE;
  const scale = Math.min(largest, breadth / (to - from), depth / (gaps * pitch + cellDepth));
  const spread = Math.min(MOST_STRETCH * scale, breadth / (to - from));
  const step = Math.min(MOST_STRETCH * scale * pitch, (depth - scale * cellDepth) / (gaps || 1));

  const nodes: Placed[] = [];
  function place(subtree: Subtree, offset: number, level: number, parent?: Placed): void {
    const { branch, isStub, isFolded, children } = subtree;
    const across = breadth / 2 + spread * (offset - (from + to) / 2);
    const along = margin + depth / 2 + step * (level - gaps / 2);
    const centre: Point = isSideways ? [along, across] : [across, along];
    const node = { branch, centre, parent, isStub, isFolded };
    nodes.push(node);
    for (const child of children) place(child, offset + child.offset, level + 1, node);
  }
  place(shape, 0, 0);
  return { nodes, scale, isSideways, isWhole };
}

/** The last step's own repeats are always drawn in full. */
function shapeOf(
  branch: Branch,
  saving: Saving,
  breadth: number,
  em: number,
  parent?: Branch,
): Subtree {
  const isLeft = branch.state === 'repeat' || branch.state === 'cut';
  const isStub = saving !== 'none' && isLeft && parent?.state !== 'current';
  const isFolded = saving === 'folds' && !branch.isOnTrail && branch.children.length > 0;
  const reach = ((isStub ? STUB * em : breadth) + SIBLING_GAP * em) / 2;
  const shown = isFolded ? [] : branch.children;
  const children = shown.map((child) => shapeOf(child, saving, breadth, em, branch));
  const levels = [{ from: -reach, to: reach }, ...packSideBySide(children)];
  return { branch, isStub, isFolded, offset: 0, children, levels };
}

/** Sets each shape as close to those before it as every level allows, and centres the row on 0. */
function packSideBySide(shapes: Subtree[]): Subtree['levels'] {
  const levels: Subtree['levels'] = [];
  for (const shape of shapes) {
    const shared = shape.levels.slice(0, levels.length);
    const offset = Math.max(0, ...shared.map(({ from }, level) => levels[level].to - from));
    shape.offset = offset;
    shape.levels.forEach(({ from, to }, level) => {
      levels[level] = { from: levels[level]?.from ?? from + offset, to: to + offset };
    });
  }
  const middle = (shapes.at(-1)?.offset ?? 0) / 2;
  for (const shape of shapes) shape.offset -= middle;
  return levels.map(({ from, to }) => ({ from: from - middle, to: to - middle }));
}
