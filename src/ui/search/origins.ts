import { html, type TemplateResult } from 'lit';
import type { Outline } from '../../search/outline.js';
import { SEARCH_ORIGINS, type SearchOrigin } from '../../search/trace.js';
import type { Host } from '../host.js';
import { formatNumber } from '../language/language.js';
import * as words from '../language/words.js';

/** The choice of where to search from, beside what each choice costs for this start. */
export function renderOrigins(
  { tag, say, options, scene }: Host,
  { costs, path }: Outline,
): TemplateResult {
  const most = Math.max(1, ...Object.values(costs));
  const choose = (origin: SearchOrigin): void => {
    tag.reset();
    tag.searchFrom = origin;
  };
  return html`<fieldset class="origins">
    <legend>
      ${say(path.length > 0 ? words.costs : words.costsUnsolvable, { position: scene.position })}
    </legend>
    ${SEARCH_ORIGINS.map(
      (origin) =>
        html`<label>
          <input
            type="radio"
            name="origin"
            .checked=${origin === options.searchFrom}
            @change=${() => choose(origin)}
          />
          <span>${say(words.origins[origin])}</span>
          <span class="bar" .style=${`--size:${costs[origin] / most}`}></span>
          <b>${formatNumber(costs[origin])}</b>
        </label>`,
    )}
    <p class="aside">${say(words.whyGoal)}</p>
  </fieldset>`;
}
