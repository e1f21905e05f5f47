/** Some rows of a batch, by their places in it, at one bit each. */
export class RowSet {
  constructor(public bits: Uint8Array = new Uint8Array()) {}

  has(index: number): boolean {
    return ((this.bits[index >> 3] ?? 0) & (1 << (index & 7))) !== 0;
  }

  add(index: number): void {
    if (index >> 3 >= this.bits.length) {
      const larger = new Uint8Array((index >> 2) + 1);
      larger.set(this.bits);
      this.bits = larger;
    }
    this.bits[index >> 3] |= 1 << (index & 7);
  }
}
