import { html, nothing, svg, type TemplateResult } from 'lit';
import { say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import type { Words } from '../words.js';
import type { Outline, SpaceMap } from '../../search/outline.js';
import type { Frame } from '../../search/trace.js';
import { ARROWS } from '../board/keys.js';
import { thumbnail } from '../board/thumbnail.js';
import { button } from '../common/controls.js';
import { MapLayout } from './map-layout.js';

const EARLY_STEPS = 40;

/** The whole state space as a tree of rings, lit as far as the search has come. */
export class SpaceMapView {
  readonly #model: Model;
  readonly #redraw: () => void;
  readonly #layouts = new WeakMap<SpaceMap, MapLayout>();
  #inspected = '';

  constructor(model: Model, redraw: () => void) {
    this.#model = model;
    this.#redraw = redraw;
  }

  render(words: Words, outline: Outline, map: SpaceMap, frame: Frame): TemplateResult {
    if (!this.#layouts.has(map)) this.#layouts.set(map, new MapLayout(map, outline.layers));
    const layout = this.#layouts.get(map)!;
    const inspected = layout.indexOf(this.#inspected);
    const inspect = (index: number): void => {
      this.#inspected = map.positions[index];
      this.#redraw();
    };
    const onClick = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
      const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
      inspect(
        layout.nearest([
          (200 * (clientX - left)) / width - 100,
          (200 * (clientY - top)) / width - 100,
        ]),
      );
    };
    const onKey = (event: KeyboardEvent): void => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.metaKey) return;
      event.preventDefault();
      inspect(inspected < 0 ? 0 : layout.neighbour(inspected, arrow));
    };
    const path = this.#model.options.get('noHints') ? [] : outline.path;
    const count = map.positions.length;
    return html`<div
        class="map"
        part="map"
        role="application"
        tabindex="0"
        aria-label="${say(words.search.mapFrom[outline.root], { count })} ${words.search.mapKeys}"
        @click=${onClick}
        @keydown=${onKey}
      >
        <svg viewBox="-100 -100 200 200" stroke-width=${layout.dotSize} aria-hidden="true">
          <path class="unfound" d=${layout.dots(0, count)} />
          ${renderFound(layout, outline, map, frame)} ${renderPath(layout, path)}
          ${this.#renderMarks(words, layout, frame)}
        </svg>
      </div>
      <div role="status">
        ${
          inspected < 0
            ? html`<p class="aside centred">
                ${say(words.search.mapFrom[outline.root], { count })}
                ${path.length > 1 ? words.search.litPath : ''} ${words.search.mapHint}
              </p>`
            : this.#renderInspector(words, outline, layout.depths[inspected])
        }
      </div>`;
  }

  #renderMarks(words: Words, layout: MapLayout, { last, step }: Frame): unknown {
    const { scene } = this.#model;
    const marks = [
      [last?.position, 'current', ''],
      [this.#inspected, 'inspected', ''],
      [scene.start, 'end', words.common.start],
      [scene.puzzle.goal, 'end', words.common.goal],
    ];
    return marks.map(([position = '', kind, label]) => {
      const point = layout.points[layout.indexOf(position)];
      if (!point) return nothing;
      const [x, y] = point;
      const wouldHideFinds = !x && !y && step > 0 && step < EARLY_STEPS;
      // Labels lean toward the middle, so that they stay inside the map.
      return svg`<circle class=${kind} cx=${x} cy=${y} r=${1.5 + layout.dotSize} />
        <text x=${0.92 * x} y=${y < -80 ? y + 10 : y - 5 - layout.dotSize}>${wouldHideFinds ? '' : label}</text>`;
    });
  }

  #renderInspector(words: Words, { root }: Outline, count: number): TemplateResult {
    const model = this.#model;
    const position = this.#inspected;
    const play = (): void => {
      model.setUp(position);
      model.set('view', 'play');
    };
    return html`<div class="row centred">
      ${thumbnail(model.scene.puzzle.board, position)}
      <div class="stack">
        <p>${say(words.search.distanceFrom[root], { count })}</p>
        <div class="row">
          ${button(words.search.makeStart, () => model.setUp(position))}
          ${model.options.get('views').includes('play') ? button(words.search.playIt, play) : nothing}
        </div>
      </div>
    </div>`;
  }
}

function renderFound(
  layout: MapLayout,
  { root, layers }: Outline,
  map: SpaceMap,
  { queues }: Frame,
): unknown {
  const { found = 0, expanded = 0 } = queues.find(({ end }) => end === root) ?? {};
  const rings = layers.map((_, depth) => {
    const from = layout.ringStarts[depth];
    const to = Math.max(from, Math.min(found, layout.ringStarts[depth + 1]));
    return svg`<g class="ring" .style=${`--depth:${depth / layers.length}`}>
      <path class="branches" d=${layout.branches(from, to)} /><path d=${layout.dots(from, to)} />
    </g>`;
  });
  const fromStart = map.fromStart.slice(0, queues.find(({ end }) => end !== root)?.found ?? 0);
  // Early in a search there is room to draw the few finds large.
  const dotSize = Math.max(layout.dotSize, Math.min(2.6, 16 / Math.sqrt(found)));
  return svg`<g stroke-width=${dotSize}>${rings}<path class="queued" d=${layout.dots(expanded, found)} />
    <path class="from-start" d=${fromStart.map((index) => layout.dots(index, index + 1)).join('')} /></g>`;
}

function renderPath(layout: MapLayout, path: string[]): unknown {
  if (path.length < 2) return nothing;
  const indexes = path.map((position) => layout.indexOf(position));
  return svg`<g class="lit">
    <path class="thread" d=${layout.thread(indexes)} />
    <path stroke-width=${layout.dotSize + 1.2} d=${indexes.map((index) => layout.dots(index, index + 1)).join('')} />
  </g>`;
}
