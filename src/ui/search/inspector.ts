import { html, nothing, type TemplateResult } from 'lit';
import { say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import type { SpaceMap } from '../../search/space.js';
import { thumbnail } from '../board/thumbnail.js';
import { button } from '../common/controls.js';
import { layoutOf } from './map.js';
import type { StepContext } from './context.js';

/** The position that the reader chose on the map, and what can be done with it. */
export function renderInspector(
  { words, board, hasHints }: StepContext,
  map: SpaceMap,
  position: string,
  model: Model,
): TemplateResult {
  const { options } = model;
  const count = layoutOf(map).depths[map.positions.indexOf(position)];
  const canChoose = !options.get('locked');
  const canPlay = canChoose && options.get('views').includes('play') && options.shows('tabs');
  const play = (): void => {
    model.setUp(position);
    model.set('view', 'play');
  };
  return html`<div class="inspector card control">
    <div class="row">
      ${thumbnail(board, position)}
      <p class="grow">
        ${hasHints ? say(words.search.distanceFrom[map.root], { count }) : nothing}
      </p>
      ${button(words.common.close, () => model.search.inspect(undefined), { icon: 'close' })}
    </div>
    <div class="row">
      ${canChoose ? button(words.search.makeStart, () => model.setUp(position)) : nothing}
      ${canPlay ? button(words.search.playIt, play) : nothing}
    </div>
  </div>`;
}
