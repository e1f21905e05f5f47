import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import { renderChart } from './chart.js';
import { renderInspector } from './inspector.js';
import { renderLegend } from './legend.js';
import { renderMap, type Inspection } from './map.js';
import type { StepContext } from './context.js';
import type { Room, RoomMeter } from './room.js';
import { layOutTrees, leastScale, renderTrees, type Trees } from './tree.js';

/** How the pictures share their room. Either may be left out. */
interface Arrangement {
  trees?: Trees;
  map?: Room;
  isMapMain: boolean;
}

/** Until then the map is a few dots in a large disc, so even a part of the tree says more. */
const FIRST_STEPS = 12;
/** These are in ems. */
const SMALL_MAP = 6;
const MAP_CAPTION = 1.15;
const LEAST_WIDTH_FOR_CAPTION = 18.5;
const LEAST_WIDTH_FOR_TWO = 30;
const LEAST_HEIGHT_FOR_TWO = 19;

/** The tree and the map, which share a room and a legend. */
export class Pictures {
  readonly #model: Model;
  readonly #meter: RoomMeter;
  readonly #takesArrows: () => boolean;

  constructor(model: Model, meter: RoomMeter, takesArrows: () => boolean) {
    this.#model = model;
    this.#meter = meter;
    this.#takesArrows = takesArrows;
  }

  render(context?: StepContext): TemplateResult {
    const model = this.#model;
    const { inspected } = model.search;
    const space = context?.overview.space;
    const arrangement = context && this.#arrange(context);
    const explained = { tree: !!arrangement?.trees, map: !!arrangement?.isMapMain };
    return html`<div class="canvas">
      <div class="room" ${ref(this.#meter.watch)}>
        ${arrangement && this.#renderBoth(context, arrangement)}
      </div>
      <ul class="legend small">
        ${context && renderLegend(context, explained)}
      </ul>
      <div role="status">
        ${inspected && space?.kind === 'map' ? renderInspector(context!, space, inspected, model) : nothing}
      </div>
    </div>`;
  }

  /** The tree is the main picture until it outgrows the room, and after that the map is. */
  #arrange(context: StepContext): Arrangement {
    const { options, search } = this.#model;
    const { room } = this.#meter;
    if (!options.shows('tree')) return { map: room, isMapMain: true };
    if (!options.shows('map')) return { trees: layOutTrees(context, room), isMapMain: false };

    const { width, height, em } = room;
    const isWide = width >= LEAST_WIDTH_FOR_TWO * em && width > 1.1 * height;
    const holdsTwo = isWide || height >= LEAST_HEIGHT_FOR_TWO * em;
    const side = isWide ? 'width' : 'height';
    /** The first of some sizes for the map that leaves the tree room to be read. */
    const share = (sizes: number[]): Omit<Arrangement, 'isMapMain'> | undefined =>
      (holdsTwo ? sizes : [])
        .map((size) => ({
          map: { ...room, [side]: size },
          trees: layOutTrees(context, { ...room, [side]: room[side] - size }),
        }))
        .find(({ trees }) => leastScale(trees) >= 1);

    const early = share([SMALL_MAP * em]) ?? { trees: layOutTrees(context, room) };
    const isWhole = early.trees!.layouts.every((layout) => layout.isWhole);
    if ((isWhole || context.frame.step <= FIRST_STEPS) && !search.inspected) {
      return { ...early, isMapMain: false };
    }
    const most = Math.min(0.58 * room[side], 1.35 * (isWide ? height : width));
    return { ...(share([most, 0.8 * most]) ?? { map: room }), isMapMain: true };
  }

  #renderBoth(context: StepContext, { trees, map, isMapMain }: Arrangement): TemplateResult {
    const { room } = this.#meter;
    const isStacked = map?.width === room.width;
    const share = map && (isStacked ? map.height / room.height : map.width / room.width);
    return html`<div
      class="pictures ${isStacked ? 'stacked' : ''}"
      .style=${`--map-share:${share}`}
    >
      ${trees && renderTrees(context, trees)} ${map && this.#renderSpace(context, map, isMapMain)}
    </div>`;
  }

  #renderSpace(context: StepContext, room: Room, isMain: boolean): TemplateResult {
    const { search } = context.words;
    const { space } = context.overview;
    const isMap = space.kind === 'map';
    const caption = isMap
      ? say(search.mapCaption, { count: space.positions.length })
      : search.chartCaption;
    const hasCaption = isMain && room.width >= LEAST_WIDTH_FOR_CAPTION * room.em;
    const height = Math.min(room.width, room.height - (hasCaption ? MAP_CAPTION * room.em : 0));
    const plot = { ...room, height, width: Math.min(room.width, 1.6 * height) };
    const inspection: Inspection = {
      position: this.#model.search.inspected,
      inspect: (position) => this.#model.search.inspect(position),
      takesArrows: this.#takesArrows,
    };
    return html`<div class="space ${isMain ? '' : 'minor'}">
      <div class="plot">
        ${isMap ? renderMap(context, space, inspection) : renderChart(context, space, plot, isMain)}
      </div>
      ${hasCaption ? html`<p class="small centred">${caption}</p>` : nothing}
    </div>`;
  }
}
