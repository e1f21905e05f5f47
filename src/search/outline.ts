import { positionsAlong } from '../core/position.js';
import type { DistanceTable } from '../core/table.js';
import { Trace, type End, type SearchOrigin } from './trace.js';

/** Every position that a search reaches, in the order it finds them. */
export interface SpaceMap {
  positions: string[];
  /** The index of the position that found each one; 0 for the root. */
  parents: number[];
  /** When searching from both ends: the start's own order, as indexes into `positions`. */
  fromStart: number[];
}

/** What the search view shows that does not depend on the step. */
export interface Outline {
  start: string;
  origin: SearchOrigin;
  stops: number[];
  costs: Record<SearchOrigin, number>;
  /** The end that `layers` and `map` count distances from. */
  root: End;
  layers: number[];
  /** The optimal path from start to goal; empty if there is none. */
  path: string[];
  /** Absent when there are too many positions to draw. */
  map?: SpaceMap;
}

const MOST_MAPPED = 5040;

export function outline(tables: Record<End, DistanceTable>, origin: SearchOrigin): Outline {
  const traces = {
    goal: new Trace(tables, 'goal'),
    start: new Trace(tables, 'start'),
    both: new Trace(tables, 'both'),
  };
  const root = origin === 'start' ? 'start' : 'goal';
  const { position, distance, moves } = tables.goal.solve(tables.start.puzzle.goal);
  const overlaid = origin === 'both' && distance >= 0 ? tables.start : undefined;
  return {
    start: position,
    origin,
    stops: traces[origin].stops,
    costs: { goal: traces.goal.cost, start: traces.start.cost, both: traces.both.cost },
    root,
    layers: tables[root].layers,
    path: distance < 0 ? [] : positionsAlong(position, moves),
    map: tables[root].found <= MOST_MAPPED ? mapOf(tables[root], overlaid) : undefined,
  };
}

function mapOf(table: DistanceTable, overlaid?: DistanceTable): SpaceMap {
  const ranks = [...table.queue.subarray(0, table.found)];
  const indexes = new Map(ranks.map((rank, index) => [rank, index]));
  const fromStart = overlaid?.queue.subarray(0, overlaid.found) ?? [];
  return {
    positions: ranks.map((rank) => table.ranking.positionOf(rank)),
    parents: [0, ...ranks.flatMap((_, index) => Array<number>(table.added[index]).fill(index))],
    fromStart: Array.from(fromStart, (rank) => indexes.get(rank)!),
  };
}
