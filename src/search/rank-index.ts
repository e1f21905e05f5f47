import { NO_NODE, type Node } from './frontier.js';
import type { GrowingArray } from './growing-array.js';

const FIRST_SIZE = 1 << 16;
/** Any odd number gives different ranks different slots, once there are as many slots as ranks. */
const SCATTER = 0x9e3779b1;

/**
 * A hash table from a rank to its newest node. An array with a place for every rank would be
 * simpler, but most searches are over in less time than it takes to get a fresh one.
 */
export class RankIndex {
  readonly #ranks: GrowingArray;
  readonly #rankCount: number;
  #slots = new Int32Array(FIRST_SIZE);
  #used = 0;

  /** `ranks` gives each node's rank, which is below `rankCount`. */
  constructor(ranks: GrowingArray, rankCount: number) {
    this.#ranks = ranks;
    this.#rankCount = rankCount;
  }

  get bytes(): number {
    return this.#slots.byteLength;
  }

  find(rank: number): Node {
    return this.#slots[this.#slotOf(rank)];
  }

  /** Returns the node that it takes the place of, or `NO_NODE`. */
  put(rank: number, node: Node): Node {
    const slot = this.#slotOf(rank);
    const old = this.#slots[slot];
    this.#slots[slot] = node;
    const { length } = this.#slots;
    if (old === NO_NODE && ++this.#used > length / 2 && length < this.#rankCount) this.#grow();
    return old;
  }

  #slotOf(rank: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = Math.imul(rank, SCATTER) & mask;
    while (slots[slot] !== NO_NODE && this.#ranks.get(slots[slot]) !== rank)
      slot = (slot + 1) & mask;
    return slot;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(4 * old.length);
    for (const node of old) if (node) this.#slots[this.#slotOf(this.#ranks.get(node))] = node;
  }
}
