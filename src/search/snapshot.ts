import { Moves } from '../core/moves.js';
import type { DistanceTable } from '../core/table.js';
import { NO_NODE, type Node } from './frontier.js';
import { deepens } from './method.js';
import type { End, Search } from './search.js';
import type { SearchTree } from './tree.js';

/** A position as a search sees it. */
export interface Entry {
  position: string;
  /** Moves from the root, by the way that the search came. */
  g: number;
  h: number;
  f: number;
  /** The true distance to the goal, which the search does not know; -1 if there is none. */
  distance: number;
}

/**
 * What an expansion did with a neighbour. It queued one that is `new`, that it reached by a
 * `shorter` way, or that `meets` the other end. It left a `repeat`, and one `cut` off by the bound.
 */
export type Fate = 'new' | 'shorter' | 'meets' | 'repeat' | 'cut';

export interface Neighbour extends Entry {
  fate: Fate;
}

export interface Expansion extends Entry {
  neighbours: Neighbour[];
}

const LEAST_KNOWN = 4;

export function joinsFrontier({ fate }: Neighbour): boolean {
  return fate !== 'repeat' && fate !== 'cut';
}

/** One end of a finished search, as it stood after some number of its own steps. */
export class Snapshot {
  readonly step: number;
  readonly tree: SearchTree;
  readonly #search: Search;
  readonly #table: DistanceTable;
  readonly #end: End;
  readonly #moves: Moves;

  constructor(search: Search, table: DistanceTable, end: End, step: number) {
    this.step = step;
    this.#search = search;
    this.#table = table;
    this.#end = end;
    this.tree = search.trees[end]!;
    this.#moves = new Moves(search.puzzle.board);
  }

  get waiting(): number {
    return this.tree.waitingAfter(this.step);
  }

  frontier(most: number): Entry[] {
    return this.tree.frontierAfter(this.step, most).map((node) => this.entryOf(node));
  }

  /** The nodes queued last, oldest first. */
  newest(count: number): Entry[] {
    const first = this.tree.sizeAfter(this.step) - count + 1;
    return Array.from({ length: count }, (_, index) => this.entryOf(first + index));
  }

  last(): Expansion {
    return this.#expansion(this.step);
  }

  next(): Expansion {
    return this.#expansion(this.step + 1);
  }

  /**
   * What the next step will check its neighbours against. Deepening remembers only where it came
   * from. The others remember too much to show, so this is every record that the step will find,
   * sorted in among some that it will not.
   */
  known(): Entry[] {
    const { method } = this.#search;
    const { tree } = this;
    const node = tree.expandedIn(this.step + 1);
    const parent = tree.parentOf(node);
    if (deepens(method)) return parent ? [this.entryOf(parent)] : [];

    const ranks = this.neighboursOf(node);
    const counts = (one: Node): boolean =>
      one !== NO_NODE && (method.algorithm !== 'dfs' || this.isExpanded(one));
    const nodes = new Set(Array.from(ranks, (rank) => this.#find(rank)).filter(counts));
    const wanted = Math.max(LEAST_KNOWN, ranks.length);
    for (let step = this.step; step > 0 && nodes.size < wanted; step--) {
      nodes.add(this.#find(tree.rankOf(tree.expandedIn(step))));
    }
    const entries = [...nodes].map((one) => this.entryOf(one));
    return entries.sort((one, other) => one.position.localeCompare(other.position));
  }

  entryOf(node: Node): Entry {
    return this.#entry(this.tree.rankOf(node), this.tree.depthOf(node));
  }

  /** Their ranks. The next call overwrites them. */
  neighboursOf(node: Node): Int32Array {
    return this.#moves.from(this.tree.rankOf(node));
  }

  isExpanded(node: Node): boolean {
    return (this.tree.expandedAt(node) || Infinity) <= this.step;
  }

  isReplaced(node: Node): boolean {
    return (this.tree.replacedAt(node) || Infinity) <= this.step;
  }

  /** Each neighbour of an expanded node, with the node that it became, if any. */
  fatesOf(node: Node): { entry: Entry; fate: Fate; child: Node }[] {
    const { tree } = this;
    const step = tree.expandedAt(node);
    const g = tree.depthOf(node) + 1;
    const children = tree.childrenOf(node);
    return Array.from(this.neighboursOf(node), (rank) => {
      const child = children.find((one) => tree.rankOf(one) === rank) ?? NO_NODE;
      const fate = child ? this.#whyQueued(rank, step) : this.#whyLeft(rank, node);
      return { entry: this.#entry(rank, g), fate, child };
    });
  }

  #expansion(step: number): Expansion {
    const node = this.tree.expandedIn(step);
    const neighbours = this.fatesOf(node).map(({ entry, fate }) => ({ ...entry, fate }));
    return { ...this.entryOf(node), neighbours };
  }

  #whyQueued(rank: number, step: number): Fate {
    const search = this.#search;
    const { meeting, expanded } = search.result!;
    if (rank === meeting && search.stepOverall(this.#end, step) === expanded) return 'meets';
    const wasKnown = search.method.algorithm === 'astar' && this.tree.findAfter(step - 1, rank);
    return wasKnown ? 'shorter' : 'new';
  }

  #whyLeft(rank: number, from: Node): Fate {
    const parent = this.tree.parentOf(from);
    const isUndoing = parent && this.tree.rankOf(parent) === rank;
    return deepens(this.#search.method) && !isUndoing ? 'cut' : 'repeat';
  }

  #find(rank: number): Node {
    return this.tree.findAfter(this.step, rank);
  }

  #entry(rank: number, g: number): Entry {
    const search = this.#search;
    const h = search.h(rank);
    const position = search.ranking.positionOf(rank);
    return { position, g, h, f: search.f(g, h), distance: this.#table.distanceOf(rank) };
  }
}
