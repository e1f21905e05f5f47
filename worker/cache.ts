/** Small items cost more in bookkeeping than in bytes, so their number is bounded too. */
const MOST_ITEMS = 64;

/** Keeps what was used last, within a number of bytes. The very last is kept whatever its size. */
export class Cache<Item extends { bytes: number }> {
  readonly #mostBytes: number;
  /** Least recently used first. */
  readonly #items = new Map<string, Item>();

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  get bytes(): number {
    return [...this.#items.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  obtain(key: string, make: () => Item): Item {
    const items = this.#items;
    const item = items.get(key) ?? make();
    items.delete(key);
    items.set(key, item);
    this.trim();
    return item;
  }

  /** For after an item has grown. */
  trim(): void {
    const items = this.#items;
    for (const oldest of items.keys()) {
      if (items.size === 1 || (items.size <= MOST_ITEMS && this.bytes <= this.#mostBytes)) break;
      items.delete(oldest);
    }
  }
}
