import { html, svg, type TemplateResult } from 'lit';
import { inversions, parityClass } from '../../core/parity.js';
import type { Host } from '../host.js';
import type { Game } from '../player/game.js';
import { positionsAlong } from '../../core/position.js';
import * as words from '../language/words.js';

const DIGIT_WIDTH = 24;
const ROWS = 3;

/** The position's digits in a row, with an arc over each pair that is out of order. */
export function renderInversions({ say }: Host, position: string): TemplateResult {
  const pairs = inversions(position);
  const width = position.length * DIGIT_WIDTH;
  const height = width / 4;
  const x = (face: number): number => (face + 0.5) * DIGIT_WIDTH;
  const arcs = pairs.map(([from, to]) => `M${x(from)} 0a2 1 0 0 1 ${x(to) - x(from)} 0`);
  const listed = pairs.map(([from, to]) => `${position[from]} > ${position[to]}`).join(', ');
  return html`<svg
    class="inversions"
    viewBox="0 ${-height} ${width} ${height + 20}"
    role="img"
    aria-label="${say(words.inversions)}: ${listed || 0}"
  >
    <path d=${arcs.join('')} />
    ${Array.from(position, (digit, face) => svg`<text x=${x(face)} y="11">${digit}</text>`)}
  </svg>`;
}

/** The two parities over the last few moves, above those of the goal. */
export function renderLedger(
  { say, scene }: Host,
  { start, played }: Game,
  colours: number[],
): TemplateResult {
  const { goal } = scene.puzzle;
  const trail = positionsAlong(start, played)
    .map((position, move) => ({ position, move }))
    .slice(-ROWS);
  const cells = (position: string): TemplateResult => {
    const count = inversions(position).length;
    const isDark = colours[position.indexOf('0')] === 1;
    const isGoalClass = parityClass(position, colours) === parityClass(goal, colours);
    return html`<td>
        ${count}
        <span class="parity ${count % 2 ? 'dark' : ''}"
          >${say(count % 2 ? words.odd : words.even)}</span
        >
      </td>
      <td>
        <span class="parity ${isDark ? 'dark' : ''}"
          >${say(isDark ? words.dark : words.light)}</span
        >
      </td>
      <td><b>${isGoalClass ? 'A' : 'B'}</b></td>`;
  };
  return html`<table class="ledger">
    <thead>
      <tr>
        <td></td>
        ${[words.inversions, words.emptyOn, words.parityClass].map((word) => html`<th scope="col">${say(word)}</th>`)}
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row">${say(words.goal)}</th>
        ${cells(goal)}
      </tr>
      ${trail.map(
        ({ position, move }) =>
          html`<tr aria-current=${move === played.length}>
            <th scope="row">${move ? say(words.moveNumber, { move }) : say(words.start)}</th>
            ${cells(position)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** The same as one sentence, for screen readers. */
export function parityInWords({ say }: Host, position: string, colours: number[]): string {
  const count = inversions(position).length;
  const colour = say(colours[position.indexOf('0')] ? words.dark : words.light);
  return `${say(words.inversions)}: ${count}, ${say(count % 2 ? words.odd : words.even)}. ${say(words.emptyOn)}: ${colour}.`;
}
