const PAGE_BITS = 12;
const PAGE_SIZE = 1 << PAGE_BITS;

/**
 * An endless array of whole numbers, all 0 at first. It grows without copying, and a stretch of
 * zeros takes no memory, so a search pays only for the records that it uses.
 */
export class SparseArray {
  bytes = 0;
  readonly #pages: (Int32Array | undefined)[] = [];

  get(index: number): number {
    const page = this.#pages[index >> PAGE_BITS];
    return page === undefined ? 0 : page[index & (PAGE_SIZE - 1)];
  }

  set(index: number, value: number): void {
    const page = this.#pages[index >> PAGE_BITS];
    if (page !== undefined) page[index & (PAGE_SIZE - 1)] = value;
    else if (value !== 0) this.#addPage(index >> PAGE_BITS)[index & (PAGE_SIZE - 1)] = value;
  }

  #addPage(number: number): Int32Array {
    this.bytes += PAGE_SIZE * Int32Array.BYTES_PER_ELEMENT;
    return (this.#pages[number] = new Int32Array(PAGE_SIZE));
  }
}
