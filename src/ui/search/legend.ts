import { html, nothing, type TemplateResult } from 'lit';
import { hasFoundPath, type StepContext } from './context.js';

export type PictureName = 'tree' | 'map';

/** One legend serves the tree, the map, the queue and the code, since they share their colours. */
export function renderLegend(context: StepContext, picture: PictureName): TemplateResult {
  const { words, traits, hasHints, overview } = context;
  const [tree, map] = [picture === 'tree' && context.frame.step > 0, picture === 'map'];
  const { states, legend } = words.search;
  const { moves, distance } = overview.score;
  const hasDots = map && overview.space.kind === 'map';
  const isFound = hasFoundPath(context);
  const keys: [isUsed: boolean, kind: string, label: string][] = [
    [tree, 'current', states.current],
    [map, 'expanded', states.expanded],
    [tree || hasDots, 'waiting', states.waiting],
    [map, 'unreached', legend.unreached],
    [tree, 'repeat', states.repeat],
    [tree && !!traits.bounds, 'cut', states.cut],
    [tree, 'folded', legend.folded],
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
