import { html, nothing, type TemplateResult } from 'lit';
import { say } from '../../core/template.js';
import { deepens } from '../../search/method.js';
import { renderChart } from './chart.js';
import { renderMap, type Inspection } from './map.js';
import type { Moment } from './moment.js';
import type { Room } from './room.js';
import { layOutTrees, renderTrees, type Trees } from './tree.js';

export interface Wanted {
  tree: boolean;
  map: boolean;
}

/** How the pictures share their room. Either may be left out. */
interface Arrangement {
  trees?: Trees;
  map?: Room;
  isMapMain: boolean;
}

/** These are in ems. */
const SMALL_MAP = 6.5;
const MAP_CAPTION = 1.15;
const LEAST_WIDTH_FOR_CAPTION = 18.5;
const LEAST_WIDTH_FOR_TWO = 30;
const LEAST_HEIGHT_FOR_TWO = 19;

/** The tree is the main picture while it fits whole, and after that the map is. */
export function renderPictures(
  moment: Moment,
  room: Room,
  wanted: Wanted,
  inspection: Inspection,
): TemplateResult {
  const { trees, map, isMapMain } = arrange(moment, room, wanted, !!inspection.position);
  const isStacked = map?.width === room.width;
  const share = map && (isStacked ? map.height / room.height : map.width / room.width);
  return html`<div class="pictures ${isStacked ? 'stacked' : ''}" .style=${`--map-share:${share}`}>
    ${trees ? renderTrees(moment, trees) : nothing}
    ${map ? renderSpace(moment, map, isMapMain, inspection) : nothing}
  </div>`;
}

function arrange(moment: Moment, room: Room, wanted: Wanted, isInspecting: boolean): Arrangement {
  if (!wanted.tree) return { map: room, isMapMain: true };
  if (!wanted.map) return { trees: layOutTrees(moment, room), isMapMain: false };

  const { width, height, em } = room;
  const isWide = width >= LEAST_WIDTH_FOR_TWO * em && width > 1.1 * height;
  const holdsTwo = isWide || height >= LEAST_HEIGHT_FOR_TWO * em;
  const split = (size: number): Omit<Arrangement, 'isMapMain'> => {
    const side = isWide ? 'width' : 'height';
    const trees = layOutTrees(moment, { ...room, [side]: room[side] - size });
    return { trees, map: size > 0 ? { ...room, [side]: size } : undefined };
  };

  const early = split(holdsTwo ? SMALL_MAP * em : 0);
  if (!isInspecting && early.trees!.layouts.every(({ isWhole }) => isWhole)) {
    return { ...early, isMapMain: false };
  }
  if (!holdsTwo) return { map: room, isMapMain: true };
  return {
    ...split(isWide ? Math.min(0.58 * width, 1.35 * height) : 0.62 * height),
    isMapMain: true,
  };
}

function renderSpace(
  moment: Moment,
  room: Room,
  isMain: boolean,
  inspection: Inspection,
): TemplateResult {
  const { search } = moment.words;
  const { space } = moment.overview;
  const isMap = space.kind === 'map';
  const caption = isMap
    ? say(search.mapCaption, { count: space.positions.length })
    : search.chartCaption;
  const hasCaption = isMain && room.width >= LEAST_WIDTH_FOR_CAPTION * room.em;
  const height = isMain
    ? room.height - (hasCaption ? MAP_CAPTION * room.em : 0)
    : Math.min(room.width, room.height);
  const plot = { ...room, height, width: Math.min(room.width, (isMain ? 1.6 : 1) * height) };
  return html`<div class="space ${isMain ? '' : 'minor'}">
    <div class="plot">
      ${isMap ? renderMap(moment, space, inspection) : renderChart(moment, space, plot, isMain)}
    </div>
    ${hasCaption ? html`<p class="small centred">${caption}</p>` : nothing}
  </div>`;
}

/** One legend serves the tree, the map, the queue and the code, since they share their colours. */
export function renderLegend(
  { words, method, hasHints, overview }: Moment,
  wanted: Wanted,
): TemplateResult {
  const { states, legend } = words.search;
  const keys: [isUsed: boolean, kind: string, label: string][] = [
    [wanted.tree, 'current', states.current],
    [wanted.tree || overview.space.kind === 'map', 'waiting', states.waiting],
    [wanted.map, 'expanded', states.expanded],
    [wanted.map, 'unreached', legend.unreached],
    [wanted.tree, 'repeat', states.repeat],
    [wanted.tree && deepens(method), 'cut', states.cut],
    [wanted.map && hasHints, 'found', legend.found],
    [wanted.map && hasHints && overview.space.kind === 'map', 'shortest', legend.shortest],
  ];
  return html`<ul class="legend small">
    ${keys.map(([isUsed, kind, label]) => (isUsed ? html`<li><i class="key ${kind}"></i>${label}</li>` : nothing))}
  </ul>`;
}
