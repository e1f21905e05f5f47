import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Board } from '../../core/board.js';
import { movableTiles } from '../../core/position.js';
import { say } from '../../core/template.js';
import type * as en from '../../locales/en.js';
import { drawingOf, type Face } from '../../drawing/drawing.js';

export interface BoardOptions {
  board: Board;
  position: string;
  words: typeof en.board;
  /** With it, tiles show whether they are home. */
  goal?: string;
  /** Called with a tile that the reader chose. Without it the board is a picture. */
  pick?: (tile: number) => void;
  /** The tiles that can be chosen; those that can slide, if absent. */
  pickable?: number[];
  /** Called with a tile that the reader chose but may not. */
  refuse?: (tile: number) => void;
  highlight?: number[];
  showFaces?: boolean;
  /** 0 for a light face and 1 for a dark one, where the colours mean something. */
  colours?: number[];
}

/** Tiles are real buttons over a drawing, in a fixed order so that they slide and keep focus. */
export function renderBoard(options: BoardOptions): TemplateResult {
  const { board, position, words, pick, refuse, highlight, colours } = options;
  const { width, height, viewBox, tileRadius, faces, sides } = drawingOf(board);
  const pickable = pick ? (options.pickable ?? movableTiles(board, position)) : [];
  const choose = (tile: number): unknown => (pickable.includes(tile) ? pick : refuse)?.(tile);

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
    const colour = colours ? ` (${colours[face] ? words.dark : words.light})` : '';
    return html`<button
      type="button"
      part=${tile ? 'tile' : nothing}
      class="${tile ? 'tile' : 'gap'} ${highlight?.includes(tile) ? 'marked' : ''}"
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
    aria-description=${pick ? words.boardKeys : nothing}
    .style=${`--shape:${width / height};--tile-size:${(200 * tileRadius) / width}cqi`}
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
