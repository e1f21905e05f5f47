import { html, nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { between, polyline, rounded, shifted, type Point } from '../../drawing/geometry.js';
import type { Branch } from '../../search/branches.js';
import { usesHeuristic } from '../../search/method.js';
import { thumbnailInSvg } from '../board/thumbnail.js';
import { hasFoundPath, type StepContext } from './context.js';
import { smallestBoard, SMALLEST_TEXT, type Room } from './room.js';
import { DOTTED_LINE, fitTree, type Placed, type TreeLayout } from './tree-layout.js';

/** The tree of each end that searches, laid out in its share of a room. */
export interface Trees {
  room: Room;
  /** The height of the words that tell two trees apart. */
  heading: number;
  isStacked: boolean;
  layouts: TreeLayout[];
}

/** A node's parts in pixels. The board is above the caption, and the frame around both. */
interface Sizes {
  board: { width: number; height: number };
  caption: number;
  em: number;
  width: number;
  height: number;
}

/** In ems. */
const HEADING = 1.1;
const STUB_REACH = 0.25;
const FRAME_PADDING = 0.16;
const CAPTION_LINE = 1.1 * SMALLEST_TEXT;

/** Two trees halve the room's longer side, unless they would not fit so. */
export function layOutTrees(context: StepContext, whole: Room): Trees {
  const { sides } = context.frame;
  const { width, height, em } = whole;
  const heading = sides.length > 1 ? HEADING * em : 0;
  const layOutAll = (isStacked: boolean): Trees => {
    const [across, down] = isStacked ? [1, sides.length] : [sides.length, 1];
    const room = { width: width / across - heading / 2, height: height / down - heading, em };
    // Breadth-first trees are wide, and the others deep.
    const isSideways = context.method.algorithm !== 'bfs' && room.width > 1.5 * room.height;
    const cell = sizesOf(context, em);
    const layouts = sides.map(({ tree }) => fitTree(tree, room, cell, isSideways));
    return { room, heading, isStacked, layouts };
  };
  const natural = layOutAll(height > width);
  if (sides.length === 1 || leastScale(natural) >= 1) return natural;
  const other = layOutAll(!natural.isStacked);
  return leastScale(other) > leastScale(natural) ? other : natural;
}

export function leastScale({ layouts }: Trees): number {
  return Math.min(...layouts.map(({ scale }) => scale));
}

export function renderTrees(context: StepContext, trees: Trees): TemplateResult {
  const { room, heading, isStacked, layouts } = trees;
  const { search } = context.words;
  const keyOf = ({ branch }: Placed): string => branch.id;
  return html`<div class="trees ${isStacked ? 'stacked' : ''}">
    ${layouts.map((layout, side) => {
      const { end } = context.frame.sides[side];
      const sizes = sizesOf(context, room.em * layout.scale);
      return html`<svg
        class="tree"
        viewBox="0 ${-heading} ${room.width} ${room.height + heading}"
        role="group"
        aria-label=${search.treeFrom[end]}
      >
        ${heading ? svg`<text class="heading" x=${room.width / 2} y=${-0.25 * heading}>${search.origins[end]}</text>` : nothing}
        ${repeat(layout.nodes, keyOf, (node) => renderEdge(node, layout, sizes))}
        ${repeat(layout.nodes, keyOf, (node) => renderNode(context, node, layout, sizes))}
      </svg>`;
    })}
  </div>`;
}

function sizesOf({ board, method }: StepContext, em: number): Sizes {
  const { width, height } = smallestBoard(board);
  const caption = usesHeuristic(method) ? CAPTION_LINE : 0;
  return {
    board: { width: width * em, height: height * em },
    caption: caption * em,
    em,
    width: (width + 2 * FRAME_PADDING) * em,
    height: (height + caption + 2 * FRAME_PADDING) * em,
  };
}

/** The point on a node's frame that faces its children, or with -1 its parent, and some way beyond. */
function portOf({ isSideways }: TreeLayout, sizes: Sizes, side: 1 | -1, beyond = 0): Point {
  const reach = side * ((isSideways ? sizes.width : sizes.height) / 2 + beyond * sizes.em);
  return isSideways ? [reach, 0] : [0, reach];
}

function renderEdge({ branch, centre, parent }: Placed, layout: TreeLayout, sizes: Sizes): unknown {
  if (!parent) return nothing;
  const from = shifted(parent.centre, portOf(layout, sizes, 1));
  const to = shifted(centre, portOf(layout, sizes, -1));
  const [middleX, middleY] = between(from, to, 0.5);
  const bends = [from, to].map(([x, y]): Point =>
    layout.isSideways ? [middleX, y] : [x, middleY],
  );
  const curve = polyline([from]) + polyline([...bends, to]).replace('M', 'C');
  return svg`<path class="edge ${branch.state}" d=${curve} />`;
}

function renderNode(context: StepContext, node: Placed, layout: TreeLayout, sizes: Sizes): unknown {
  const { branch, parent, isStub, isFolded } = node;
  const { position, g } = branch.entry;
  const isArrival =
    position === context.goal && branch.state === 'waiting' && hasFoundPath(context);
  const state = isArrival ? 'meets' : branch.state;
  const label = `${position}: ${context.words.search.states[state]}`;
  const [x, y] = node.centre.map(rounded);
  const stub = STUB_REACH * sizes.em;
  const dotted = (side: 1 | -1): unknown =>
    svg`<path class="edge dotted" d=${polyline([0, DOTTED_LINE].map((beyond) => portOf(layout, sizes, side, beyond)))} />`;
  return svg`<g class="node ${state}" role="img" aria-label=${label} .style=${`translate:${x}px ${y}px`}>
    <title>${label}</title>
    ${isStub ? renderCross(state, portOf(layout, sizes, -1, -STUB_REACH), stub, stub) : renderCard(context, branch, sizes)}
    ${!parent && g > 0 ? dotted(-1) : nothing} ${isFolded ? dotted(1) : nothing}
  </g>`;
}

/** A board in its frame, over the number that the algorithm goes by. */
function renderCard(
  { board, method }: StepContext,
  { entry, state }: Branch,
  sizes: Sizes,
): unknown {
  const { width, height, caption, em } = sizes;
  const centre: Point = [0, -caption / 2];
  const figure = method.algorithm === 'greedy' ? `h ${entry.h}` : `f ${rounded(entry.f)}`;
  return svg`<rect x=${1 - width / 2} y=${1 - height / 2} width=${width - 2} height=${height - 2} />
    ${thumbnailInSvg({ board, position: entry.position }, centre, Math.max(sizes.board.width, sizes.board.height))}
    ${caption ? svg`<text class="caption" y=${height / 2 - 0.3 * caption} font-size=${SMALLEST_TEXT * em}>${figure}</text>` : nothing}
    ${renderCross(state, centre, 0.4 * sizes.board.width, 0.4 * sizes.board.height)}`;
}

/** A repeat is crossed out, and a position that is cut off is struck through once. */
function renderCross(state: Branch['state'], centre: Point, across: number, down: number): unknown {
  if (state !== 'repeat' && state !== 'cut') return nothing;
  const stroke = (corner: Point): string =>
    polyline([shifted(centre, corner), shifted(centre, corner, -1)]);
  const second = state === 'repeat' ? stroke([across, down]) : '';
  return svg`<path class="cross" d=${stroke([across, -down]) + second} />`;
}
