import { html, nothing, svg, type TemplateResult } from 'lit';
import { movableTiles } from '../../core/position.js';
import type { Host } from '../host.js';
import * as words from '../language/words.js';
import { drawingOf, type Face } from '../../drawing/drawing.js';
import { tileForKey } from './keys.js';

export interface BoardOptions {
  position: string;
  /** Called with a tile that the reader chose. Without it the board is a picture. */
  pick?: (tile: number) => void;
  /** The tiles that can be chosen; those that can slide, if absent. */
  pickable?: number[];
  marked?: number;
  /** 0 for a light face and 1 for a dark one, where the colours mean something. */
  colours?: number[];
  /** Called for keys that choose no tile. */
  onKey?: (event: KeyboardEvent) => void;
}

/** Tiles are real buttons over a drawing, in a fixed order so that they slide and keep focus. */
export function renderBoard({ scene, say }: Host, options: BoardOptions): TemplateResult {
  const { board } = scene.puzzle;
  const { position, pick, marked, colours } = options;
  const { width, height, viewBox, tileRadius, faces, sides } = drawingOf(board);
  const pickable = pick ? (options.pickable ?? movableTiles(board, position)) : [];
  const choose = (tile: number): unknown => pickable.includes(tile) && pick?.(tile);

  const onKey = (event: KeyboardEvent): void => {
    const tile = pick && tileForKey(event, board, position);
    if (tile === undefined) return options.onKey?.(event);
    event.preventDefault();
    choose(tile);
  };

  const renderFace = ({ outline, label: [x, y] }: Face, face: number): TemplateResult => {
    const tile = Number(position[face]);
    const tone = colours ? ['light', 'dark'][colours[face]] : `tone-${face % 2}`;
    return svg`<g class="face ${tone}" @click=${() => choose(tile)}>
      <path d=${outline} /><text x=${x} y=${y}>${face}</text>
    </g>`;
  };

  const renderTile = (_: Face, tile: number): TemplateResult => {
    const face = position.indexOf(String(tile));
    const [x, y] = faces[face].centre;
    const isPickable = pickable.includes(tile);
    const colour = colours ? ` (${say(colours[face] ? words.dark : words.light)})` : '';
    return html`<button
      type="button"
      part=${tile ? 'tile' : nothing}
      class="${tile ? 'tile' : 'gap'} ${tile === marked ? 'marked' : ''}"
      .style=${`left:${50 + (100 * x) / width}%;top:${50 + (100 * y) / height}%`}
      tabindex=${isPickable ? 0 : -1}
      aria-disabled=${!isPickable}
      aria-label=${say(tile ? words.tileOnFace : words.emptyFace, { tile, face }) + colour}
      @click=${() => choose(tile)}
    >
      ${tile || ''}
    </button>`;
  };

  return html`<div
    class="board"
    part="board"
    role=${pick ? 'group' : 'img'}
    tabindex=${pick ? 0 : nothing}
    aria-label=${say(words.board, { position })}
    aria-description=${pick ? say(words.boardKeys) : nothing}
    .style=${`--shape:${width / height};--tile-size:${(200 * tileRadius) / width}cqi`}
    @keydown=${onKey}
  >
    <svg viewBox=${viewBox} aria-hidden="true">
      <linearGradient id="sheen" x2=".7" y2="1">
        <stop />
        <stop offset="1" />
      </linearGradient>
      <path class="sides" d=${sides} />
      ${faces.map(renderFace)}
      ${faces.map(({ outline }) => svg`<path class="sheen" d=${outline} />`)}
    </svg>
    <div ?inert=${!pick}>${faces.map(renderTile)}</div>
  </div>`;
}
