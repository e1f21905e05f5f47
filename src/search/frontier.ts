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
  priority: number;
  tieBreak: number;
  nodes: Node[];
  taken: number;
}

/**
 * Least priority first, then least tie-break, then first in. A puzzle has few different priorities,
 * so a bucket for each is quicker than a heap.
 */
export class PriorityQueue implements Frontier {
  /** The bucket to take from is the last. */
  readonly #buckets: Bucket[] = [];

  add(node: Node, priority: number, tieBreak: number): void {
    const buckets = this.#buckets;
    let index = buckets.length;
    for (; index > 0; index--) {
      const bucket = buckets[index - 1];
      const lead = bucket.priority - priority || bucket.tieBreak - tieBreak;
      if (lead === 0) return void bucket.nodes.push(node);
      if (lead > 0) break;
    }
    const bucket = { priority, tieBreak, nodes: [node], taken: 0 };
    // Most new buckets are the best so far, and `push` is much quicker than `splice`.
    if (index === buckets.length) buckets.push(bucket);
    else buckets.splice(index, 0, bucket);
  }

  take(): Node {
    const bucket = this.#buckets.at(-1);
    if (!bucket) return NO_NODE;
    if (bucket.taken === bucket.nodes.length - 1) this.#buckets.pop();
    return bucket.nodes[bucket.taken++];
  }
}
