// Both give the least priority first, then the least tie-break, then the oldest or the newest.
import { NO_NODE, type Frontier, type Node } from './frontier.js';

/** Nodes that rank alike, in the order they came. */
interface Bucket {
  priority: number;
  tieBreak: number;
  nodes: Node[];
  taken: number;
}

/** A sorted list of buckets, for few different priorities. A* is then nearly twice as quick as on a heap. */
export class BucketQueue implements Frontier {
  readonly #isNewestFirst: boolean;
  /** None is empty, and the one to take from is the last. */
  readonly #buckets: Bucket[] = [];

  constructor(isNewestFirst: boolean) {
    this.#isNewestFirst = isNewestFirst;
  }

  add(node: Node, priority: number, tieBreak: number): void {
    const buckets = this.#buckets;
    let low = 0;
    for (let high = buckets.length; low < high;) {
      const middle = (low + high) >> 1;
      const bucket = buckets[middle];
      if (priority === bucket.priority && tieBreak === bucket.tieBreak) {
        bucket.nodes.push(node);
        return;
      }
      const isSooner =
        priority === bucket.priority ? tieBreak < bucket.tieBreak : priority < bucket.priority;
      if (isSooner) low = middle + 1;
      else high = middle;
    }
    buckets.splice(low, 0, { priority, tieBreak, nodes: [node], taken: 0 });
  }

  take(): Node {
    const bucket = this.#buckets.at(-1);
    if (!bucket) return NO_NODE;
    const node = this.#isNewestFirst ? bucket.nodes.pop()! : bucket.nodes[bucket.taken++];
    if (bucket.taken === bucket.nodes.length) this.#buckets.pop();
    return node;
  }
}

const FIRST_CAPACITY = 1024;

/** A binary heap, for priorities that may all differ. */
export class HeapQueue implements Frontier {
  /** Three numbers for each place: a priority, a tie-break and a node. */
  #heap = new Float64Array(3 * FIRST_CAPACITY);
  #size = 0;
  readonly #isNewestFirst: boolean;

  constructor(isNewestFirst: boolean) {
    this.#isNewestFirst = isNewestFirst;
  }

  add(node: Node, priority: number, tieBreak: number): void {
    if (3 * this.#size === this.#heap.length) {
      const larger = new Float64Array(4 * this.#heap.length);
      larger.set(this.#heap);
      this.#heap = larger;
    }
    this.#siftUp(this.#size++, priority, tieBreak, node);
  }

  take(): Node {
    if (this.#size === 0) return NO_NODE;
    const heap = this.#heap;
    const first = heap[2];
    const size = --this.#size;
    // The gap sinks to the bottom and the last node rises from there, which halves the comparisons.
    let gap = 0;
    for (let child = 1; child < size; gap = child, child = 2 * gap + 1) {
      const right = 3 * child + 3;
      if (child + 1 < size && this.#precedes(heap[right], heap[right + 1], heap[right + 2], child))
        child++;
      this.#put(gap, heap[3 * child], heap[3 * child + 1], heap[3 * child + 2]);
    }
    this.#siftUp(gap, heap[3 * size], heap[3 * size + 1], heap[3 * size + 2]);
    return first | 0;
  }

  #siftUp(gap: number, priority: number, tieBreak: number, node: Node): void {
    const heap = this.#heap;
    while (gap > 0) {
      const parent = (gap - 1) >> 1;
      if (!this.#precedes(priority, tieBreak, node, parent)) break;
      this.#put(gap, heap[3 * parent], heap[3 * parent + 1], heap[3 * parent + 2]);
      gap = parent;
    }
    this.#put(gap, priority, tieBreak, node);
  }

  #precedes(priority: number, tieBreak: number, node: Node, place: number): boolean {
    const heap = this.#heap;
    const at = 3 * place;
    if (priority !== heap[at]) return priority < heap[at];
    if (tieBreak !== heap[at + 1]) return tieBreak < heap[at + 1];
    return this.#isNewestFirst ? node > heap[at + 2] : node < heap[at + 2];
  }

  #put(place: number, priority: number, tieBreak: number, node: Node): void {
    const heap = this.#heap;
    heap[3 * place] = priority;
    heap[3 * place + 1] = tieBreak;
    heap[3 * place + 2] = node;
  }
}
