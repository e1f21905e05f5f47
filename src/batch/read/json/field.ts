import { utf8 } from '../encoding.js';
import type { InputBuffer } from '../input.js';
import { ARRAY, CLOSER, END, OBJECT, QUOTE, type Cursor } from './cursor.js';

const CLOSING_BRACE = 125;
/** The one bit by which an ASCII letter's cases differ. */
const LOWER_CASE = 32;

/** Finds one field's value in each record, going past everything else that the record holds. */
export class FieldFinder {
  /** Where the value is. `start` is -1 if the last record had none. */
  start = -1;
  end = 0;
  line = 0;
  readonly #input: InputBuffer;
  readonly #cursor: Cursor;
  readonly #keys: string[];
  readonly #keyBytes: Uint8Array[];

  /** There are several keys if the field is within another. */
  constructor(input: InputBuffer, cursor: Cursor, keys: string[]) {
    this.#input = input;
    this.#cursor = cursor;
    this.#keys = keys;
    this.#keyBytes = keys.map((key) => utf8.encode(key));
  }

  /** Passes the record at the cursor, an object or a tuple. Returns false if it breaks off. */
  search(kind: number): boolean {
    this.start = -1;
    return kind === ARRAY ? this.#searchTuple() : this.#searchObject(0);
  }

  #searchObject(depth: number): boolean {
    const cursor = this.#cursor;
    cursor.at++;
    for (;;) {
      const kind = cursor.peek();
      // An object in a key's place is the next record.
      if (kind === END || kind === OBJECT) return false;
      if (kind === CLOSER) {
        if (this.#input.bytes[cursor.at++] === CLOSING_BRACE) return true;
        continue;
      }
      const key = cursor.at;
      cursor.passScalar();
      const isWanted = this.start < 0 && this.#isKey(kind, key, cursor.at, depth);
      const valueKind = cursor.peekValue();
      if (valueKind === END) continue;
      if (!(isWanted ? this.#follow(valueKind, depth) : cursor.passValue())) return false;
      // Where the next line would end a broken record anyway, the other keys need no looking at.
      if (isWanted && valueKind === QUOTE && cursor.isJsonLines) return cursor.passRest();
    }
  }

  #searchTuple(): boolean {
    const cursor = this.#cursor;
    const wanted = Number(this.#keys[0]);
    cursor.at++;
    for (let number = 1, kind; (kind = cursor.peek()) !== CLOSER; number++) {
      if (kind === END) return false;
      if (!(number === wanted ? this.#follow(kind, 0) : cursor.passValue())) return false;
    }
    cursor.at++;
    return true;
  }

  /** Passes the value of a key that is on the way to the field. */
  #follow(kind: number, depth: number): boolean {
    const cursor = this.#cursor;
    if (depth < this.#keys.length - 1) {
      return kind === OBJECT ? this.#searchObject(depth + 1) : cursor.passValue();
    }
    this.start = cursor.at;
    this.line = cursor.line;
    const isWhole = cursor.passValue();
    this.end = cursor.at;
    return isWhole;
  }

  #isKey(kind: number, start: number, end: number, depth: number): boolean {
    const { bytes } = this.#input;
    if (kind !== QUOTE || this.#cursor.hadEscape) {
      return this.#cursor.textOf(start, end).toLowerCase() === this.#keys[depth].toLowerCase();
    }
    const key = this.#keyBytes[depth];
    if (end - start !== key.length + 2) return false;
    for (let index = 0; index < key.length; index++) {
      if ((bytes[start + 1 + index] | LOWER_CASE) !== (key[index] | LOWER_CASE)) return false;
    }
    return true;
  }
}
