import { utf8 } from '../encoding.js';
import { CR, LF, type InputBuffer } from '../input.js';

// What a byte is in JSON. Python's single quotes and tuples are taken too.
export const WORD = 0;
const SPACE = 1;
const COMMA = 2;
const COLON = 3;
export const QUOTE = 4;
export const ARRAY = 5;
export const OBJECT = 6;
export const CLOSER = 7;
const LINE_END = 8;
/** Part of a word, unless it starts a comment or an unusual space. */
const DOUBTFUL = 9;
/** Not a byte: the input is over, or in JSON Lines the next record has begun. */
export const END = 10;

const KINDS = new Uint8Array(256).fill(DOUBTFUL, 128);
for (const [characters, kind] of [
  [' \t', SPACE],
  [',;', COMMA],
  [':', COLON],
  ['"\'', QUOTE],
  ['[(', ARRAY],
  ['{', OBJECT],
  ['])}', CLOSER],
  ['\r\n', LINE_END],
  ['#/', DOUBTFUL],
] as const) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}

/** Brackets within more brackets than this are junk, which ends with its line. */
const DEEPEST = 200;
const BACKSLASH = 92;
const WIDE_COMMA = utf8.encode('，');
const ODD_SPACE = /^[\s\p{Cf}，]/u;
const COMMENT = /^(?:#[ #a-z]|\/\/)/i;

/**
 * Walks over JSON without building its values. It is tolerant, so that a slip spoils one value and
 * not the rest of the input.
 */
export class Cursor {
  at = 0;
  line = 1;
  /** How many commas the last `peek` passed. */
  commas = 0;
  /** Whether the last string had a backslash in it. */
  hadEscape = false;
  /** Whether an object at the start of a line is a new record, whatever was left open. */
  readonly isJsonLines: boolean;
  readonly #input: InputBuffer;

  constructor(input: InputBuffer, isJsonLines: boolean) {
    this.#input = input;
    this.isJsonLines = isJsonLines;
  }

  /** Passes spaces, commas and line ends, and returns the kind of what follows. */
  peek(): number {
    const { bytes } = this.#input;
    this.commas = 0;
    for (;;) {
      let { at } = this;
      let kind = KINDS[bytes[at]];
      for (; kind === SPACE || kind === COMMA; kind = KINDS[bytes[++at]]) {
        if (kind === COMMA) this.commas++;
      }
      this.at = at;
      if (kind < LINE_END) return kind;
      if (kind === LINE_END && !this.#passLineEnd()) return END;
      if (kind === DOUBTFUL && !this.#passNoise()) return WORD;
    }
  }

  /** Passes a key's colon, and returns the kind of its value; `END` if it has none. */
  peekValue(): number {
    if (KINDS[this.#input.bytes[this.at]] !== COLON && this.peek() !== COLON) return END;
    this.at++;
    const kind = this.peek();
    return kind === CLOSER ? END : kind;
  }

  /** Passes the value that starts here. Returns false if it breaks off, or goes past `limit`. */
  passValue(limit = this.#input.end): boolean {
    const { bytes } = this.#input;
    const kind = KINDS[bytes[this.at]];
    if (kind !== ARRAY && kind !== OBJECT) {
      this.passScalar();
      // A call, such as `array([1, 2])`, goes on to its bracket.
      if (kind !== WORD || KINDS[bytes[this.at]] !== ARRAY) return true;
    }
    this.at++;
    return this.passRest(limit);
  }

  /** Passes a string, or else a word, which runs up to the next punctuation or comment. */
  passScalar(): void {
    if (KINDS[this.#input.bytes[this.at]] !== QUOTE || !this.#passString()) this.#passWord();
  }

  /** The text of a string or a word. */
  textOf(start: number, end: number): string {
    const text = this.#input.text(start, end).trim();
    if (text.length < 2 || !`"'`.includes(text[0]) || !text.endsWith(text[0])) return text;
    try {
      return text.includes('\\') ? (JSON.parse(text) as string) : text.slice(1, -1);
    } catch {
      return text.slice(1, -1);
    }
  }

  /** Passes the rest of the array or object that the cursor is in, as `passValue` would. */
  passRest(limit = this.#input.end): boolean {
    const { bytes } = this.#input;
    let { at } = this;
    for (let depth = 1; depth > 0;) {
      let kind = KINDS[bytes[at]];
      while (kind <= COLON) kind = KINDS[bytes[++at]];
      this.at = at;
      if (at > limit) return false;
      if (kind === CLOSER) {
        depth--;
        this.at++;
      } else if (kind === QUOTE) {
        if (KINDS[bytes[at - 1]] === WORD || !this.#passString()) this.at++;
      } else if (kind === LINE_END) {
        if (!this.#passLineEnd()) return false;
      } else if (kind === DOUBTFUL) {
        if (!this.#passNoise()) this.at++;
      } else if (++depth < DEEPEST) {
        this.at++;
      } else {
        this.at = this.#input.lineEnd(at);
        return false;
      }
      at = this.at;
    }
    return true;
  }

  /** A quote that is not closed on its line, or is closed within a word, starts no string. */
  #passString(): boolean {
    const input = this.#input;
    const { bytes } = input;
    const quote = bytes[this.at];
    let at = this.at + 1;
    let hadEscape = false;
    for (let byte = bytes[at]; byte !== quote; byte = bytes[++at]) {
      if (byte === BACKSLASH) {
        hadEscape = true;
        if (KINDS[bytes[at + 1]] !== LINE_END) at++;
      } else if (byte <= CR && (byte === LF || byte === CR)) {
        input.need(at);
        return false;
      }
    }
    input.need(++at);
    const next = KINDS[bytes[at]];
    if (next === QUOTE || next === WORD) return false;
    this.at = at;
    this.hadEscape = hadEscape;
    return true;
  }

  #passWord(): void {
    const { bytes } = this.#input;
    let at = this.at + 1;
    for (
      let kind;
      (kind = KINDS[bytes[at]]) <= SPACE || kind === QUOTE || kind === DOUBTFUL;
      at++
    ) {
      if (kind === DOUBTFUL && (this.#isCommentAt(at) || this.#isWideCommaAt(at))) break;
    }
    this.#input.need(at);
    this.at = at;
    this.hadEscape = false;
  }

  #passLineEnd(): boolean {
    const input = this.#input;
    const next = input.after(this.at);
    input.need(next);
    if (next === input.end) return false;
    if (this.isJsonLines && KINDS[input.bytes[next]] === OBJECT) return false;
    this.at = next;
    this.line++;
    return true;
  }

  /** Passes what source code and web pages put between values: a comment, or an unusual space. */
  #passNoise(): boolean {
    const input = this.#input;
    const byte = input.bytes[this.at];
    if (byte < 128) {
      if (!this.#isCommentAt(this.at)) return false;
      this.at = input.lineEnd(this.at);
      return true;
    }
    const end = this.at + (byte < 0xe0 ? 2 : 3);
    input.need(end - 1);
    if (end > input.end || !ODD_SPACE.test(input.text(this.at, end))) return false;
    this.at = end;
    return true;
  }

  #isWideCommaAt(at: number): boolean {
    return WIDE_COMMA.every((byte, index) => this.#input.bytes[at + index] === byte);
  }

  #isCommentAt(at: number): boolean {
    const { bytes } = this.#input;
    if (bytes[at] >= 128 || KINDS[bytes[at - 1]] === WORD) return false;
    this.#input.need(at + 1);
    return COMMENT.test(String.fromCharCode(bytes[at], bytes[at + 1]));
  }
}
