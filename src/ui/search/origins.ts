import { html, type TemplateResult } from 'lit';
import { formatNumber, say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import type { Words } from '../words.js';
import type { Outline } from '../../search/outline.js';
import { SEARCH_ORIGINS, type SearchOrigin } from '../../search/trace.js';

/** The choice of where to search from, beside what each choice costs for this start. */
export function renderOrigins(
  words: Words,
  model: Model,
  { costs, path }: Outline,
): TemplateResult {
  const most = Math.max(1, ...Object.values(costs));
  const choose = (origin: SearchOrigin): void => {
    model.search.reset();
    model.set('searchFrom', origin);
  };
  return html`<fieldset class="origins">
    <legend>
      ${say(path.length > 0 ? words.search.costs : words.search.costsUnsolvable, { position: model.scene.start })}
    </legend>
    ${SEARCH_ORIGINS.map(
      (origin) =>
        html`<label>
          <input
            type="radio"
            name="origin"
            .checked=${origin === model.options.get('searchFrom')}
            @change=${() => choose(origin)}
          />
          <span>${words.search.origins[origin]}</span>
          <span class="bar" .style=${`--size:${costs[origin] / most}`}></span>
          <b>${formatNumber(costs[origin])}</b>
        </label>`,
    )}
    <p class="aside">${words.search.whyGoal}</p>
  </fieldset>`;
}
