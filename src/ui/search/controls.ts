import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { say } from '../../core/template.js';
import type { SearchState } from '../../model/search.js';
import {
  ALGORITHMS,
  HEURISTICS,
  SEARCH_ORIGINS,
  usesHeuristic,
  usesWeight,
} from '../../search/method.js';
import { button, select } from '../common/controls.js';
import { scrubber, speedMenu, transport } from '../common/transport.js';
import type { Words } from '../words.js';

const SPEEDS = [1, 2, 10, 50, 250];
/** The fastest speed gets through any search in about this many seconds. */
const SHORTEST_RUN = 10;
/** How far the double arrows go in a search that has no layers and no passes. */
const STRIDE = 10;
const WEIGHTS = [0, 0.5, 1, 1.5, 2, 3, 5];

/** `stops` are the steps after which a layer or a pass begins. */
export function renderTransport(words: Words, state: SearchState, stops: number[]): TemplateResult {
  const { search } = words;
  const { at, end = 0, method } = state;
  const goTo = (step: number): void => state.step(step - at);
  const kind = method.algorithm === 'bfs' ? 'layer' : stops.length > 0 ? 'pass' : 'stride';
  const before = kind === 'stride' ? at - STRIDE : (stops.findLast((stop) => stop < at) ?? 0);
  const after = kind === 'stride' ? at + STRIDE : (stops.find((stop) => stop > at) ?? end);
  const fastest = 10 ** Math.round(Math.log10(end / SHORTEST_RUN));
  const speeds = end > 10_000 ? [...SPEEDS, fastest] : SPEEDS;
  return html`<div class="row timeline control">
    <div class="row transport">
      ${button(search.toStart, () => goTo(0), { icon: 'first', isOff: at === 0 })}
      ${button(search.farBack[kind], () => goTo(before), { icon: 'farBack', isOff: at === 0 })}
      ${transport(words, state, { label: words.common.play, isMain: !state.isPredicting })}
      ${button(search.farForward[kind], () => goTo(after), { icon: 'farForward', isOff: at >= end })}
      ${button(search.toEnd, () => goTo(end), { icon: 'last', isOff: at >= end })}
    </div>
    <div class="row pace">
      ${scrubber(words, state)}
      ${speedMenu(words, speeds, state.speed, (speed) => state.setSpeed(speed))}
    </div>
  </div>`;
}

/** The algorithm, only those settings that are about it, and the two other ways to look at it. */
export function renderMethod(
  { search }: Words,
  state: SearchState,
  offersComparison: boolean,
): TemplateResult {
  const { method } = state;
  const menu = <Name extends string>(
    label: string,
    names: readonly Name[],
    texts: Record<Name, string>,
    key: 'algorithm' | 'heuristic' | 'from',
  ): TemplateResult =>
    select<string>(
      label,
      names.map((name) => [name, texts[name]]),
      method[key],
      (name) => state.choose({ [key]: name }),
    );
  const weights = [...new Set([...WEIGHTS, method.weight])]
    .sort((one, other) => one - other)
    .map((weight): [number, string] => [weight, say(search.weightOf, { weight })]);
  return html`<div class="row method control">
    <div class="row menus">
      ${menu(search.algorithm, ALGORITHMS, search.algorithms, 'algorithm')}
      ${method.algorithm === 'bfs' ? menu(search.origin, SEARCH_ORIGINS, search.origins, 'from') : nothing}
      ${usesHeuristic(method) ? menu(search.heuristic, HEURISTICS, search.heuristics, 'heuristic') : nothing}
      ${usesWeight(method) ? select(search.weight, weights, method.weight, (weight) => state.choose({ weight })) : nothing}
    </div>
    <div class="row">
      <label>
        <input
          type="checkbox"
          role="switch"
          .checked=${live(state.isPredicting)}
          @change=${() => state.setPredicting(!state.isPredicting)}
        />
        ${search.predict}
      </label>
      ${offersComparison ? button(search.compare, () => state.setComparing(!state.isComparing), { isPressed: state.isComparing }) : nothing}
    </div>
  </div>`;
}
