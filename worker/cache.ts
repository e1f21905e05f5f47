/** Small items cost more in bookkeeping than in bytes, so their number is bounded too. */
const MOST_ITEMS = 64;

/**
 * Keeps what was used last, within a number of bytes. Items that somebody holds have a bound of
 * their own, so the rest cannot push them out. The very last is kept whatever its size.
 */
export class Cache<Item extends { bytes: number }> {
  readonly #mostBytes: number;
  readonly #mostHeldBytes: number;
  /** Least recently used first. */
  readonly #items = new Map<string, Item>();
  /** The one key that each holder holds. */
  readonly #held = new Map<number, string>();

  constructor(mostBytes: number, mostHeldBytes = 0) {
    this.#mostBytes = mostBytes;
    this.#mostHeldBytes = mostHeldBytes;
  }

  get bytes(): number {
    return [...this.#items.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Does not count as a use. */
  peek(key: string): Item | undefined {
    return this.#items.get(key);
  }

  /** A holder lets go of what it held before. */
  obtain(key: string, make: () => Item, holder?: number): Item {
    const items = this.#items;
    const known = items.get(key);
    const item = known ?? make();
    items.delete(key);
    items.set(key, item);
    const isNewHold = holder !== undefined && this.#held.get(holder) !== key;
    if (isNewHold) this.#held.set(holder, key);
    if (isNewHold || !known) this.trim();
    return item;
  }

  release(holder: number): void {
    if (this.#held.delete(holder)) this.trim();
  }

  /** For after an item has grown. */
  trim(): void {
    const held = new Set(this.#held.values());
    const keys = [...this.#items.keys()];
    const newest = keys.at(-1);
    const shrink = (some: string[], mostBytes: number, mostItems: number): void => {
      const bytesOf = (key: string): number => this.#items.get(key)!.bytes;
      let bytes = some.reduce((sum, key) => sum + bytesOf(key), 0);
      for (const [dropped, key] of some.entries()) {
        if (key === newest || (bytes <= mostBytes && some.length - dropped <= mostItems)) break;
        bytes -= bytesOf(key);
        this.#items.delete(key);
      }
    };
    shrink(
      keys.filter((key) => !held.has(key)),
      this.#mostBytes,
      MOST_ITEMS,
    );
    shrink(
      keys.filter((key) => held.has(key)),
      this.#mostHeldBytes,
      Infinity,
    );
  }
}
