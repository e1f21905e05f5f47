/** One way of reaching a position. Nodes are numbered from 1, in the order they are queued. */
export type Node = number;
export const NO_NODE = 0;

/** The nodes that wait to be expanded. Two that wait together never change places. */
export interface Frontier {
  add(node: Node, priority: number, tieBreak: number): void;
  /** `NO_NODE` if there is none. */
  take(): Node;
}

/** First in, first out. Nodes are numbered in that order already, so two counts hold it all. */
export class Queue implements Frontier {
  #taken = NO_NODE;
  #added = NO_NODE;

  add(node: Node): void {
    this.#added = node;
  }

  take(): Node {
    return this.#taken < this.#added ? ++this.#taken : NO_NODE;
  }
}

/** Last in, first out. */
export class Stack implements Frontier {
  readonly #nodes: Node[] = [];

  add(node: Node): void {
    this.#nodes.push(node);
  }

  take(): Node {
    return this.#nodes.pop() ?? NO_NODE;
  }
}

/** Nodes that rank alike, in the order they came. */
interface Bucket {
  nodes: Node[];
  taken: number;
}

/** The nodes of one priority, by tie-break. There are none below `least`. */
interface Level {
  priority: number;
  buckets: (Bucket | undefined)[];
  least: number;
}

/**
 * Least priority first, then least tie-break, then first in. A puzzle has few different priorities,
 * and tie-breaks are small whole numbers, so buckets are quicker than a heap.
 */
export class PriorityQueue implements Frontier {
  /** The level to take from is the last. */
  readonly #levels: Level[] = [];

  add(node: Node, priority: number, tieBreak: number): void {
    const levels = this.#levels;
    let index = levels.length;
    while (index > 0 && levels[index - 1].priority <= priority) index--;
    if (index === levels.length || levels[index].priority !== priority) {
      levels.splice(index, 0, { priority, buckets: [], least: tieBreak });
    }
    const level = levels[index];
    level.least = Math.min(level.least, tieBreak);
    (level.buckets[tieBreak] ??= { nodes: [], taken: 0 }).nodes.push(node);
  }

  take(): Node {
    for (const levels = this.#levels; levels.length > 0; levels.pop()) {
      const level = levels[levels.length - 1];
      for (; level.least < level.buckets.length; level.least++) {
        const bucket = level.buckets[level.least];
        if (bucket && bucket.taken < bucket.nodes.length) return bucket.nodes[bucket.taken++];
      }
    }
    return NO_NODE;
  }
}
