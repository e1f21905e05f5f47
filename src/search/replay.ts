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
export type Verdict = 'new' | 'shorter' | 'meets' | 'repeat' | 'cut';

export interface Neighbour extends Entry {
  verdict: Verdict;
}

export interface Expansion extends Entry {
  neighbours: Neighbour[];
}

export interface Branch {
  /** The same at every step. */
  id: string;
  entry: Entry;
  state: 'expanded' | 'current' | 'waiting' | 'meets' | 'repeat' | 'cut';
  /** It is the place of the last step, or on the way down to it. */
  isOnTrail: boolean;
  children: Branch[];
}

/** More than any screen can show. */
const MOST_BRANCHES = 48;
const LEAST_KNOWN = 4;

export function joinsFrontier({ verdict }: Neighbour): boolean {
  return verdict !== 'repeat' && verdict !== 'cut';
}

/** One end of a finished search, as it stood after some number of its own steps. */
export class Replay {
  readonly step: number;
  readonly #search: Search;
  readonly #table: DistanceTable;
  readonly #end: End;
  readonly #tree: SearchTree;
  readonly #moves: Moves;

  constructor(search: Search, table: DistanceTable, end: End, step: number) {
    this.step = step;
    this.#search = search;
    this.#table = table;
    this.#end = end;
    this.#tree = search.trees[end]!;
    this.#moves = new Moves(search.puzzle.board);
  }

  get waiting(): number {
    return this.#tree.waitingAfter(this.step);
  }

  frontier(most: number): Entry[] {
    return this.#tree.frontierAfter(this.step, most).map((node) => this.#entryOf(node));
  }

  /** The nodes queued last, oldest first. */
  newest(count: number): Entry[] {
    const first = this.#tree.sizeAfter(this.step) - count + 1;
    return Array.from({ length: count }, (_, index) => this.#entryOf(first + index));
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
    const tree = this.#tree;
    const node = tree.expandedIn(this.step + 1);
    if (deepens(method))
      return [tree.parentOf(node)].filter(Boolean).map((one) => this.#entryOf(one));

    const ranks = this.#moves.from(tree.rankOf(node));
    const counts = (one: Node): boolean =>
      one !== NO_NODE && (method.algorithm !== 'dfs' || this.#isExpanded(one));
    const nodes = new Set(Array.from(ranks, (rank) => this.#find(rank)).filter(counts));
    const wanted = Math.max(LEAST_KNOWN, ranks.length);
    for (let step = this.step; step > 0 && nodes.size < wanted; step--) {
      nodes.add(this.#find(tree.rankOf(tree.expandedIn(step))));
    }
    const entries = [...nodes].map((one) => this.#entryOf(one));
    return entries.sort((one, other) => one.position.localeCompare(other.position));
  }

  /** As much of the tree as can be shown around the last step, or around a meeting. */
  tree(meeting?: number): Branch {
    const tree = this.#tree;
    const met = meeting === undefined ? NO_NODE : tree.find(meeting);
    const trail = [met ? tree.parentOf(met) || met : tree.expandedIn(Math.max(1, this.step))];
    for (
      let above;
      (above = tree.parentOf(trail[0])) && this.#roomAfter(above, MOST_BRANCHES) >= 0;
    ) {
      trail.unshift(above);
    }

    const grow = (node: Node, entry: Entry): Branch => {
      const fates = this.#isExpanded(node) ? this.#fatesOf(node) : [];
      const children = fates.map(({ entry, verdict, child }, index): Branch => {
        if (child) return grow(child, entry);
        return {
          id: `${node}.${index}`,
          entry,
          state: verdict === 'cut' ? 'cut' : 'repeat',
          isOnTrail: false,
          children: [],
        };
      });
      const state = node === met ? 'meets' : this.#stateOf(node);
      return { id: String(node), entry, state, isOnTrail: trail.includes(node), children };
    };
    return grow(trail[0], this.#entryOf(trail[0]));
  }

  /** What is left of some room once all that hangs from a node is in it. Stops when it runs out. */
  #roomAfter(node: Node, room: number): number {
    if (room < 0 || !this.#isExpanded(node)) return room;
    const left = room - this.#moves.list(this.#tree.rankOf(node));
    return this.#tree.childrenOf(node).reduce((rest, child) => this.#roomAfter(child, rest), left);
  }

  #stateOf(node: Node): Branch['state'] {
    const tree = this.#tree;
    if (this.#isExpanded(node)) return tree.expandedAt(node) < this.step ? 'expanded' : 'current';
    return (tree.replacedAt(node) || Infinity) > this.step ? 'waiting' : 'repeat';
  }

  #expansion(step: number): Expansion {
    const node = this.#tree.expandedIn(step);
    const neighbours = this.#fatesOf(node).map(({ entry, verdict }) => ({ ...entry, verdict }));
    return { ...this.#entryOf(node), neighbours };
  }

  /** Each neighbour of an expanded node, with the node that it became, if any. */
  #fatesOf(node: Node): { entry: Entry; verdict: Verdict; child: Node }[] {
    const tree = this.#tree;
    const step = tree.expandedAt(node);
    const g = tree.depthOf(node) + 1;
    const children = tree.childrenOf(node);
    return Array.from(this.#moves.from(tree.rankOf(node)), (rank) => {
      const child = children.find((one) => tree.rankOf(one) === rank) ?? NO_NODE;
      const verdict = child ? this.#whyQueued(rank, step) : this.#whyLeft(rank, node);
      return { entry: this.#entry(rank, g), verdict, child };
    });
  }

  #whyQueued(rank: number, step: number): Verdict {
    const search = this.#search;
    const { meeting, expanded } = search.result!;
    if (rank === meeting && search.stepOverall(this.#end, step) === expanded) return 'meets';
    const wasKnown = search.method.algorithm === 'astar' && this.#tree.findAfter(step - 1, rank);
    return wasKnown ? 'shorter' : 'new';
  }

  #whyLeft(rank: number, from: Node): Verdict {
    const parent = this.#tree.parentOf(from);
    const isUndoing = parent && this.#tree.rankOf(parent) === rank;
    return deepens(this.#search.method) && !isUndoing ? 'cut' : 'repeat';
  }

  #find(rank: number): Node {
    return this.#tree.findAfter(this.step, rank);
  }

  #isExpanded(node: Node): boolean {
    return (this.#tree.expandedAt(node) || Infinity) <= this.step;
  }

  #entryOf(node: Node): Entry {
    return this.#entry(this.#tree.rankOf(node), this.#tree.depthOf(node));
  }

  #entry(rank: number, g: number): Entry {
    const search = this.#search;
    const h = search.h(rank);
    const position = search.ranking.positionOf(rank);
    return { position, g, h, f: search.f(g, h), distance: this.#table.distanceOf(rank) };
  }
}
