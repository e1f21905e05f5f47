import { html, nothing, type TemplateResult } from 'lit';
import { deepens } from '../../search/method.js';
import { hasFoundPath, type StepContext } from './context.js';

/** The pictures that are large enough to need explaining. */
export interface Explained {
  tree: boolean;
  map: boolean;
}

/** One legend serves the tree, the map, the queue and the code, since they share their colours. */
export function renderLegend(context: StepContext, { tree, map }: Explained): TemplateResult {
  const { words, method, hasHints, overview } = context;
  const { states, legend } = words.search;
  const { moves, distance } = overview.score;
  const hasDots = map && overview.space.kind === 'map';
  const isFound = hasFoundPath(context);
  const keys: [isUsed: boolean, kind: string, label: string][] = [
    [tree && !map, 'current', states.current],
    [map, 'expanded', states.expanded],
    [tree || hasDots, 'waiting', states.waiting],
    [map, 'unreached', legend.unreached],
    [tree, 'repeat', states.repeat],
    [tree && deepens(method), 'cut', states.cut],
    [map && hasHints && isFound, 'found', legend.found],
    [
      hasDots && hasHints && distance > 0 && !(isFound && moves === distance),
      'shortest',
      legend.shortest,
    ],
  ];
  return html`${keys.map(([isUsed, kind, label]) =>
    isUsed ? html`<li><i class="key ${kind}"></i>${label}</li>` : nothing,
  )}`;
}
