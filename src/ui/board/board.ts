import { html, isServer, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { movableTiles } from '../../core/position.js';
import { say } from '../../core/template.js';
import { drawingOf, type Face } from '../../drawing/drawing.js';
import { along, polar, rounded, shifted } from '../../drawing/geometry.js';
import {
  counterOf,
  faceMarks,
  hasFacets,
  isAboutFaces,
  SHINE,
  signMarks,
  type Picture,
} from '../../drawing/picture.js';
import type * as en from '../../locales/en.js';
import { drag, keepTouch, shake, takeFocus } from './gestures.js';
import { renderMarks } from './marks.js';

export interface BoardOptions extends Omit<Picture, 'arrows' | 'isSmall'> {
  words: typeof en.board;
  /** Called with a tile that the reader chose. Without it the board is a picture. */
  pick?: (tile: number) => void;
  /** The tiles that can be chosen, for something other than sliding. Those that can slide, if absent. */
  pickable?: number[];
  /** Called with a tile that the reader chose but may not. */
  refuse?: (tile: number) => void;
  /** What screen readers call the board, in place of its position. */
  label?: string;
}

/** Tiles are real buttons between two layers of the picture, in a fixed order so that they slide and keep focus. */
export function renderBoard(options: BoardOptions): TemplateResult {
  const { board, position, words, pick, label } = options;
  const { kind, width, height, viewBox, faces } = drawingOf(board);
  const { reach, rounding, digitSize } = counterOf(options);
  const classes = { [kind]: true, facets: hasFacets(options), counters: isAboutFaces(options) };
  const style =
    `--shape:${width / height};--unit:${100 / width}cqi;` +
    `--reach:${reach};--rounding:${rounding};--digit:${digitSize}`;
  const signs = renderMarks(signMarks({ ...options, arrows: slidingTiles(options) }));

  // A strict style-src forbids the style attribute but not the property, which a server cannot set.
  return html`<div
    class="board ${classMap(classes)}"
    part="board"
    role=${pick ? 'group' : 'img'}
    tabindex=${pick ? 0 : nothing}
    aria-label=${label ?? say(words.board, { position })}
    aria-description=${pick ? words.boardKeys : nothing}
    style=${isServer ? style : nothing}
    .style=${style}
    @pointerdown=${pick && keepTouch}
    @pointermove=${pick && keepTouch}
    @mouseup=${pick && takeFocus}
  >
    <svg class="picture" viewBox=${viewBox} aria-hidden="true">
      ${renderMarks(faceMarks(options))}
    </svg>
    ${keyed(
      board.name,
      html`<div ?inert=${!pick}>${faces.map((_, tile) => renderTile(options, tile))}</div>`,
    )}
    ${keyed(
      position,
      html`<svg class="picture signs" viewBox=${viewBox} aria-hidden="true">${signs}</svg>`,
    )}
  </div>`;
}

/** The tiles that the reader can slide. A choice of any others is not a choice of moves. */
function slidingTiles({ board, position, pick, pickable }: BoardOptions): number[] {
  const movable = pick ? movableTiles(board, position) : [];
  if (!pickable) return movable;
  return pickable.every((tile) => movable.includes(tile)) ? pickable : [];
}

function renderTile(options: BoardOptions, tile: number): TemplateResult {
  const { board, position, pick, refuse, highlight } = options;
  const { width, height, faces } = drawingOf(board);
  const face = faces[position.indexOf(String(tile))];
  const [x, y] = face.centre;
  const isPickable = !!pick && (options.pickable ?? slidingTiles(options)).includes(tile);
  const style =
    `left:${50 + (100 * x) / width}%;top:${50 + (100 * y) / height}%;` +
    `--facet:${facetOf(face)};--shine:${rounded(SHINE * face.light)}`;

  const onClick = ({ currentTarget }: Event): void => {
    if (isPickable) return pick(tile);
    if (!tile) return;
    shake((currentTarget as Element).parentNode!, tile);
    refuse?.(tile);
  };
  const onPress = (press: PointerEvent): void => {
    if (!slidingTiles(options).includes(tile)) return;
    const empty = (press.currentTarget as Element).parentNode!.querySelector('.gap')!;
    drag(press, empty, () => pick!(tile));
  };

  const classes = {
    tile: tile > 0,
    gap: tile === 0,
    stuck: !!pick && !isPickable,
    sliding: slidingTiles(options).includes(tile),
    marked: !!highlight?.includes(tile),
  };
  return html`<button
    type="button"
    part=${tile ? 'tile' : nothing}
    class=${classMap(classes)}
    data-tile=${tile}
    style=${isServer ? style : nothing}
    .style=${style}
    tabindex=${isPickable ? 0 : -1}
    aria-disabled=${!isPickable}
    aria-label=${nameOf(options, tile)}
    @click=${onClick}
    @pointerdown=${onPress}
  >
    ${tile || ''}
  </button>`;
}

function nameOf({ position, goal, colours, words }: BoardOptions, tile: number): string {
  const face = position.indexOf(String(tile));
  const notes = [
    ...(colours ? [colours[face] ? words.dark : words.light] : []),
    ...(tile && goal?.[face] === position[face] ? [words.home] : []),
  ];
  const name = say(tile ? words.tileOnFace : words.emptyFace, { tile, face });
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

const FACET_POINTS = 24;

/**
 * A tile's shape as a clip path, in a box 200 units wide. One shape flows into another only if
 * their points pair up, so each lists its farthest corner in the same set of directions.
 */
function facetOf({ centre, facet }: Face): string {
  const points = Array.from({ length: FACET_POINTS }, (_, index) => {
    const way = polar(1, (index + 0.5) / FACET_POINTS);
    const corner = facet.reduce((best, it) => (along(it, way) > along(best, way) ? it : best));
    return shifted(corner, centre, -1).map((units) => `${rounded(50 + units / 2)}%`);
  });
  return `polygon(${points.map((point) => point.join(' ')).join()})`;
}
