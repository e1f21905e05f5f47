/** Long strides leave little garbage, and memory that is never written costs nothing. */
const GROWTH = 16;

/**
 * An array of whole numbers, all 0 at first. It grows only to hold something else, so a
 * search pays only for the records that it uses.
 */
export class GrowingArray {
  #values = new Int32Array(1024);
  readonly #mostLength: number;

  constructor(mostLength: number) {
    this.#mostLength = mostLength;
  }

  get bytes(): number {
    return this.#values.byteLength;
  }

  get(index: number): number {
    return index < this.#values.length ? this.#values[index] : 0;
  }

  set(index: number, value: number): void {
    if (index < this.#values.length) this.#values[index] = value;
    else if (value !== 0) this.#growPast(index)[index] = value;
  }

  #growPast(index: number): Int32Array {
    const values = new Int32Array(Math.min(GROWTH * index, this.#mostLength));
    values.set(this.#values);
    return (this.#values = values);
  }
}
