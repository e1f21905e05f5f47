import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import type { Branch } from '../../search/branches.js';
import type { SearchSide } from '../../search/frame.js';
import type { FocusOrigin } from '../board/keys.js';
import type { SolverController } from '../controllers/solver.js';
import { renderChart } from './chart.js';
import type { StepContext } from './context.js';
import { renderDotInspector, renderNodeInspector } from './inspector.js';
import { renderLegend, type PictureName } from './legend.js';
import { renderMap } from './map.js';
import { renderOpening } from './opening.js';
import { PrintedTree } from './paper.js';
import { RoomMeter } from './room.js';
import type { StepLoader } from './step-loader.js';
import { pathTo } from './tree-window.js';
import { renderTree } from './tree.js';

/** Until then the map is a few dots in a large disc, so even a part of the tree says more. */
const FIRST_STEPS = 12;

/** The tree or the map, whichever is chosen, with its legend or its inspector. */
export class Pictures {
  readonly #model: Model;
  readonly #meter: RoomMeter;
  readonly #paper: PrintedTree;
  readonly #loader: StepLoader;
  readonly #focus: FocusOrigin;
  #choice?: PictureName;

  constructor(model: Model, solver: SolverController, loader: StepLoader, focus: FocusOrigin) {
    this.#model = model;
    this.#meter = new RoomMeter(solver.host);
    this.#paper = new PrintedTree(
      model,
      solver,
      () => model.isShowing('search') && this.showing === 'tree',
    );
    this.#loader = loader;
    this.#focus = focus;
  }

  get offered(): PictureName[] {
    return (['tree', 'map'] as const).filter((name) => this.#model.options.shows(name));
  }

  /** Until the reader chooses, a late step opens on the map. */
  get showing(): PictureName | undefined {
    const { offered } = this;
    const wanted = this.#choice ?? (this.#model.search.at > FIRST_STEPS ? 'map' : 'tree');
    return offered.includes(wanted) ? wanted : offered[0];
  }

  choose(picture: PictureName): void {
    this.#choice = picture;
  }

  keep(): void {
    this.#choice = this.showing;
  }

  /** Returns whether an inspector was open. */
  readonly closeInspector = (): boolean => {
    const { search } = this.#model;
    const { selected } = this.#loader.viewpoint;
    const wasOpen = !!(search.inspected ?? selected);
    search.inspect(undefined);
    if (selected) this.#loader.moveTo({ selected: undefined, focus: undefined });
    return wasOpen;
  };

  render(context?: StepContext): TemplateResult {
    const picture = this.showing!;
    const printed = context && this.#paper.render(context.words);
    if (printed) return printed;
    const { width, height } = this.#meter.room;
    const isWide = width > 1.2 * height;
    const inspector = context && this.#renderInspector(context, picture);
    return html`<div class="canvas ${picture === 'map' ? 'round' : ''}">
      <div class="room ${isWide ? 'side-by-side' : ''}" ${ref(this.#meter.watch)}>
        ${context && (picture === 'map' ? this.#renderSpace(context) : this.#renderTrees(context, isWide))}
        ${picture !== 'map' && this.offered.includes('map') ? html`<div part="map" hidden></div>` : nothing}
      </div>
      <div class="about">
        ${context && !inspector ? renderAbout(context, picture) : nothing}
        <div role="status" class="optional">${inspector}</div>
      </div>
    </div>`;
  }

  /** Two trees halve the room's longer side. */
  #renderTrees(context: StepContext, isWide: boolean): unknown {
    const { sides, step } = context.frame;
    if (step === 0) return renderOpening(context);
    const { room } = this.#meter;
    const halved = isWide ? 'width' : 'height';
    return sides.map((side) => {
      const { end, tree } = side;
      const chosen = this.#pathToChosen(side);
      const select = ({ id }: Branch): void => {
        // A neighbour that was not queued is no node of the search, but its parent is.
        const { node } = pathTo(tree, id).findLast(({ node }) => node)!;
        this.#loader.moveTo({ selected: { end, id }, focus: { end, node: node! } });
      };
      const path = chosen.length > 0 ? chosen : trailOf(tree);
      const view = { end, path, selected: chosen.at(-1), select, focus: this.#focus };
      return renderTree(context, view, { ...room, [halved]: room[halved] / sides.length });
    });
  }

  #pathToChosen({ end, tree }: SearchSide): Branch[] {
    const { selected } = this.#loader.viewpoint;
    return selected?.end === end ? pathTo(tree, selected.id) : [];
  }

  #renderSpace(context: StepContext): TemplateResult {
    const { search } = this.#model;
    const { space } = context.overview;
    if (space.kind === 'chart') return renderChart(context, space, this.#meter.room);
    return renderMap(context, space, {
      position: search.inspected,
      inspect: (position) => search.inspect(position),
      focus: this.#focus,
    });
  }

  #renderInspector(context: StepContext, picture: PictureName): TemplateResult | undefined {
    if (picture === 'tree') {
      const chosen = context.frame.sides.flatMap((side) => this.#pathToChosen(side)).at(-1);
      return chosen && renderNodeInspector(context, chosen, this.closeInspector);
    }
    const { inspected } = this.#model.search;
    const { space } = context.overview;
    if (!inspected || space.kind !== 'map') return undefined;
    return renderDotInspector(context, space, inspected, this.#model);
  }
}

/** From the top of a tree down to the last step. */
function trailOf(branch: Branch): Branch[] {
  const lower = branch.children.find(({ isOnTrail }) => isOnTrail);
  return [branch, ...(lower ? trailOf(lower) : [])];
}

function renderAbout(context: StepContext, picture: PictureName): TemplateResult {
  const { search } = context.words;
  const { space } = context.overview;
  const caption =
    space.kind === 'map'
      ? say(search.mapCaption, { count: space.positions.length })
      : search.chartCaption;
  return html`${picture === 'map' ? html`<p class="small">${caption}</p>` : nothing}
    <ul class="legend small">
      ${renderLegend(context, picture)}
    </ul>`;
}
