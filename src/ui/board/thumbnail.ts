import { html, svg, type TemplateResult } from 'lit';
import type { Board } from '../../core/board.js';
import { drawingOf } from '../../drawing/drawing.js';

/** A small drawing of a position, with its digits beneath. */
export function thumbnail(board: Board, position: string): TemplateResult {
  const { viewBox, faces, sides, tileRadius } = drawingOf(board);
  return html`<span class="thumbnail" role="img" aria-label=${position}>
    <svg viewBox=${viewBox} aria-hidden="true">
      <path class="sides" d=${sides} />
      ${faces.map(({ outline, centre: [x, y] }, face) =>
        position[face] === '0'
          ? svg`<path class="empty" d=${outline} />`
          : svg`<path d=${outline} /><text x=${x} y=${y} font-size=${2.5 * tileRadius}>${position[face]}</text>`,
      )}
    </svg>
    <code>${position}</code>
  </span>`;
}
