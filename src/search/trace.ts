import type { DistanceTable } from '../core/table.js';
import type { SearchOrigin } from './method.js';

export { SEARCH_ORIGINS, type SearchOrigin } from './method.js';
export type End = 'start' | 'goal';

export interface Expansion {
  end: End;
  position: string;
  /** Moves from the end that found it. */
  depth: number;
  neighbours: { position: string; tile: number; isNew: boolean }[];
}

export interface QueueState {
  end: End;
  expanded: number;
  found: number;
  /** The whole queue, or its first few when `tail` holds its last few. */
  head: string[];
  tail: string[];
  /** The positions expanded most recently, oldest first. */
  recent: string[];
}

/** The state of a search after some number of expansions. */
export interface Frame {
  step: number;
  last?: Expansion;
  next?: Expansion;
  queues: QueueState[];
}

/** Consecutive expansions from one end, within one layer. */
interface Turn {
  end: End;
  first: number;
  count: number;
}

const QUEUE_HEAD = 9;
const QUEUE_TAIL = 3;
const RECENT = 12;

/** Replays finished searches step by step, by reading their queues. */
export class Trace {
  /** The step at which each layer is complete, from 0 to the last step. */
  readonly stops = [0];
  /** How many expansions it takes to find a shortest path, or to know that there is none. */
  readonly cost: number;
  readonly #tables: Record<End, DistanceTable>;
  readonly #ends: End[];
  readonly #turns: Turn[] = [];

  constructor(tables: Record<End, DistanceTable>, origin: SearchOrigin) {
    this.#tables = tables;
    const ends = (this.#ends = origin === 'both' ? ['start', 'goal'] : [origin]);
    const distance = tables.goal.distanceOf(tables.start.queue[0]);
    // The search from the goal goes on past the start, because its table serves every query.
    const stopsEarly = origin !== 'goal' && distance >= 0;
    let cost = distance === 0 ? 0 : undefined;
    for (let turn = 0; !stopsEarly || turn < distance; turn++) {
      const end = ends[turn % ends.length];
      const depth = Math.floor(turn / ends.length);
      const { layerStarts, found } = tables[end];
      const first = layerStarts[depth];
      let count = layerStarts[depth + 1] - first;
      // Each turn brings the two frontiers one move closer.
      if (turn === distance - 1) {
        const needed = this.#expansionsToMeet(end, depth, distance);
        cost = this.total + needed;
        if (stopsEarly) count = needed;
      }
      this.#turns.push({ end, first, count });
      this.stops.push(this.total + count);
      if (first + count === found) break;
    }
    this.cost = cost ?? this.total;
  }

  get total(): number {
    return this.stops[this.stops.length - 1];
  }

  frame(wanted: number): Frame {
    const step = Math.min(wanted, this.total);
    const expanded = { start: 0, goal: 0 };
    this.#turns.forEach(({ end, first, count }, turn) => {
      const done = Math.min(step - this.stops[turn], count);
      if (done > 0) expanded[end] = first + done;
    });
    const queues = this.#ends.map((end) => this.#queue(end, expanded[end]));
    return { step, last: this.#expansion(step - 1), next: this.#expansion(step), queues };
  }

  /** How much of a layer must be expanded before one of its finds is known to the other end. */
  #expansionsToMeet(end: End, depth: number, distance: number): number {
    const table = this.#tables[end];
    const other = this.#tables[end === 'goal' ? 'start' : 'goal'];
    const left = distance - depth - 1;
    const meeting = table.layer(depth + 1).findIndex((rank) => other.distanceOf(rank) === left);
    let count = 0;
    for (let finds = 0; finds <= meeting; count++) {
      finds += table.added[table.layerStarts[depth] + count];
    }
    return count;
  }

  #expansion(step: number): Expansion | undefined {
    const turn = this.stops.findIndex((stop) => stop > step) - 1;
    if (turn < 0) return undefined;
    const { end, first } = this.#turns[turn];
    const table = this.#tables[end];
    const { queue, moves, ranking } = table;
    const index = first + step - this.stops[turn];
    const before = foundAfter(table, index);
    const finds = queue.subarray(before, before + table.added[index]);
    const neighbours = Array.from({ length: moves.list(queue[index]) }, (_, move) => ({
      position: ranking.positionOf(moves.ranks[move]),
      tile: moves.tiles[move],
      isNew: finds.includes(moves.ranks[move]),
    }));
    const position = ranking.positionOf(queue[index]);
    return { end, position, depth: table.distanceOf(queue[index]), neighbours };
  }

  #queue(end: End, expanded: number): QueueState {
    const table = this.#tables[end];
    const found = foundAfter(table, expanded);
    const between = (from: number, to: number): string[] =>
      Array.from(table.queue.subarray(from, to), (rank) => table.ranking.positionOf(rank));
    const isLong = found - expanded > QUEUE_HEAD + QUEUE_TAIL;
    return {
      end,
      expanded,
      found,
      head: between(expanded, isLong ? expanded + QUEUE_HEAD : found),
      tail: isLong ? between(found - QUEUE_TAIL, found) : [],
      recent: between(Math.max(0, expanded - RECENT), expanded),
    };
  }
}

function foundAfter(table: DistanceTable, expanded: number): number {
  if (expanded === table.found) return expanded;
  const depth = table.distanceOf(table.queue[expanded]);
  const earlier = table.added.subarray(table.layerStarts[depth], expanded);
  return earlier.reduce((found, added) => found + added, table.layerStarts[depth + 1]);
}
