import { html, nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { polyline, rounded, shifted, type Point } from '../../drawing/geometry.js';
import { usesHeuristic, type Method } from '../../search/method.js';
import type { Entry } from '../../search/replay.js';
import { thumbnailInSvg } from '../board/thumbnail.js';
import { hasFoundPath, type Moment } from './moment.js';
import { smallestBoard, SMALLEST_TEXT, type Room } from './room.js';
import { fitTree, TRAIL_ABOVE, type Placed, type TreeLayout } from './tree-layout.js';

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
const FRAME_PADDING = 0.16;
const CAPTION_LINE = 1.1 * SMALLEST_TEXT;

/** Two trees stand side by side, or one above the other if they would not fit so. */
export function layOutTrees(moment: Moment, whole: Room): Trees {
  const { sides } = moment.frame;
  const { width, height, em } = whole;
  const heading = sides.length > 1 ? HEADING * em : 0;
  const layOutAll = (isStacked: boolean): Trees => {
    const [across, down] = isStacked ? [1, sides.length] : [sides.length, 1];
    const room = { width: width / across - heading / 2, height: height / down - heading, em };
    // Breadth-first trees are wide, and the others deep.
    const isSideways = moment.method.algorithm !== 'bfs' && room.width > 1.5 * room.height;
    const cell = sizesOf(moment, em);
    const layouts = sides.map(({ tree }) => fitTree(tree, room, cell, isSideways));
    return { room, heading, isStacked, layouts };
  };
  const abreast = layOutAll(false);
  if (sides.length === 1 || leastScale(abreast) >= 1) return abreast;
  const stacked = layOutAll(true);
  return leastScale(stacked) > leastScale(abreast) ? stacked : abreast;
}

export function leastScale({ layouts }: Trees): number {
  return Math.min(...layouts.map(({ scale }) => scale));
}

export function renderTrees(moment: Moment, trees: Trees): TemplateResult {
  const { room, heading, isStacked, layouts } = trees;
  const { search } = moment.words;
  const keyOf = ({ branch }: Placed): string => branch.id;
  return html`<div class="trees ${isStacked ? 'stacked' : ''}">
    ${layouts.map((layout, side) => {
      const { end } = moment.frame.sides[side];
      const sizes = sizesOf(moment, room.em * layout.scale);
      return html`<svg
        class="tree"
        viewBox="0 ${-heading} ${room.width} ${room.height + heading}"
        role="group"
        aria-label=${search.treeFrom[end]}
      >
        ${heading ? svg`<text class="heading" x=${room.width / 2} y=${-0.25 * heading}>${search.origins[end]}</text>` : nothing}
        ${repeat(layout.nodes, keyOf, (node) => renderEdge(node, layout, sizes))}
        ${repeat(layout.nodes, keyOf, (node) => renderNode(moment, node, layout, sizes))}
      </svg>`;
    })}
  </div>`;
}

function sizesOf({ board, method }: Moment, em: number): Sizes {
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

/** From the middle of a node to the side that faces its children. */
function reachOf({ isSideways }: TreeLayout, { width, height }: Sizes): Point {
  return isSideways ? [width / 2, 0] : [0, height / 2];
}

function renderEdge({ branch, centre, parent }: Placed, layout: TreeLayout, sizes: Sizes): unknown {
  const [right, down] = reachOf(layout, sizes);
  const to: Point = [centre[0] - right, centre[1] - down];
  if (!parent) {
    const above = shifted(to, layout.isSideways ? [-1, 0] : [0, -1], TRAIL_ABOVE * sizes.em);
    return branch.entry.g > 0
      ? svg`<path class="edge above" d=${polyline([to, above])} />`
      : nothing;
  }
  const from: Point = [parent.centre[0] + right, parent.centre[1] + down];
  const bends = [from, to].map(([x, y]): Point =>
    layout.isSideways ? [(from[0] + to[0]) / 2, y] : [x, (from[1] + to[1]) / 2],
  );
  const curve = polyline([from]) + polyline([...bends, to]).replace('M', 'C');
  return svg`<path class="edge ${branch.state}" d=${curve} />`;
}

function renderNode(moment: Moment, node: Placed, layout: TreeLayout, sizes: Sizes): unknown {
  const { words, board, method, goal } = moment;
  const { entry } = node.branch;
  const { position } = entry;
  const isArrival = position === goal && node.branch.state === 'waiting' && hasFoundPath(moment);
  const state = isArrival ? 'meets' : node.branch.state;
  const { width, height, caption } = sizes;
  const label = `${position}: ${words.search.states[state]}`;
  const [x, y] = node.centre.map(rounded);
  const [right, down] = reachOf(layout, sizes);
  const stub = 0.25 * sizes.em;
  const content = node.isStub
    ? renderCross(state, [right && stub - right, down && stub - down], stub, stub)
    : svg`<rect x=${-width / 2 + 1} y=${-height / 2 + 1} width=${width - 2} height=${height - 2} />
      ${thumbnailInSvg({ board, position }, [0, -caption / 2], Math.max(sizes.board.width, sizes.board.height))}
      ${caption ? svg`<text class="caption" y=${height / 2 - 0.3 * caption} font-size=${caption / 1.1}>${captionOf(method, entry)}</text>` : nothing}
      ${renderCross(state, [0, -caption / 2], 0.4 * sizes.board.width, 0.4 * sizes.board.height)}`;
  return svg`<g class="node ${state}" role="img" aria-label=${label} .style=${`translate:${x}px ${y}px`}>
    <title>${label}</title>${content}
  </g>`;
}

/** A repeat is crossed out, and a position that is cut off is struck through once. */
function renderCross(state: string, [x, y]: Point, across: number, down: number): unknown {
  if (state !== 'repeat' && state !== 'cut') return nothing;
  const stroke = (lean: number): string =>
    polyline([
      [x + lean * across, y - down],
      [x - lean * across, y + down],
    ]);
  return svg`<path class="cross" d=${stroke(1) + (state === 'repeat' ? stroke(-1) : '')} />`;
}

/** The number that the algorithm goes by. */
function captionOf({ algorithm }: Method, { h, f }: Entry): string {
  return algorithm === 'greedy' ? `h ${h}` : `f ${rounded(f)}`;
}
