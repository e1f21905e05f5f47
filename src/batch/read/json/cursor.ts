import { utf8 } from '../encoding.js';
import type { OtherValue } from '../record-template.js';
import { isLineEnd, LONGEST_LINE, type InputBuffer } from '../input.js';
import { SPREADSHEET_ERROR } from '../likeness.js';

/** A value, by its place in the input. A hole in a list is a scalar of no length. */
export interface JsonValue {
  kind: 'scalar' | 'array' | 'object';
  /** Its key, in an object. */
  key: string;
  line: number;
  start: number;
  end: number;
  members: JsonValue[];
  /** Of an array or object. An `open` one is too long to take whole: the cursor is just inside. */
  ending?: 'closed' | 'broken' | 'open';
}

// What a byte is in JSON. Python's single quotes and tuples are taken too.
const WORD = 0;
const SPACE = 1;
const COMMA = 2;
const COLON = 3;
const QUOTE = 4;
const ARRAY = 5;
const OBJECT = 6;
const CLOSER = 7;
const LINE_END = 8;
/** Part of a word, unless it starts a comment or an unusual space. */
const DOUBTFUL = 9;
/** Not a byte: the input is over, or in JSON Lines the next record has begun. */
const END = 10;

const IN_WORD = [WORD, SPACE, QUOTE, DOUBTFUL];
const KINDS = new Uint8Array(256).fill(DOUBTFUL, 128);
['', ' \t', ',;', ':', '"\'', '[(', '{', '])}', '\r\n', '#/'].forEach((characters, kind) => {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
});

/** Brackets within more brackets than this end the JSON, and the rest of their line. */
const DEEPEST = 200;
const QUOTED = 2000;
const BACKSLASH = 92;
const CLOSING_BRACE = 125;
const WIDE_COMMA = utf8.encode('，');
const ODD_SPACE = /^[\s\p{Cf}，]/u;
const COMMENT = /^(?:#[ #a-z]|\/\/)/i;
/** Thrown at a value that is too long to be taken whole. It has no stack, like `OUT_OF_INPUT`. */
const TOO_LONG = Object.create(Error.prototype) as Error;

/** Walks over JSON. It is tolerant, so that a slip spoils one value and not the rest of the input. */
export class Cursor {
  at = 0;
  line = 1;
  /** Set on meeting brackets that are too deep. Nothing more is read until it is cleared. */
  isTooDeep = false;
  /** Whether the last string has lost its middle. */
  isShortened = false;
  /** The comments that were passed, by line. */
  readonly comments = new Map<number, string>();
  readonly #input: InputBuffer;
  #limit = Infinity;
  #scalarStart = 0;

  /** In JSON Lines, an object at the start of a line is a new record, whatever was left open. */
  constructor(
    input: InputBuffer,
    readonly isJsonLines: boolean,
  ) {
    this.#input = input;
  }

  /** Goes to the front of the input. */
  restart(): void {
    ({ at: this.at, at: this.#scalarStart, line: this.line } = this.#input);
    this.isTooDeep = false;
    this.comments.clear();
  }

  /** Passes spaces and commas up to the end of the line, and tells whether a bracket opens there. */
  findsRoot(): boolean {
    const kind = this.#peek(Infinity, true);
    return kind === ARRAY || kind === OBJECT;
  }

  /**
   * The next member of an array or object, whole unless it is over `longest` bytes; or how the
   * container ends. `depth` is how many brackets are open.
   */
  next(
    within = '',
    isFirst = true,
    depth = 0,
    longest = Infinity,
  ): JsonValue | 'closed' | 'broken' {
    const { bytes } = this.#input;
    let kind = this.#peek(within === 'array' ? Number(!isFirst) : Infinity);
    // Within an object, only a brace closes.
    while (within === 'object' && kind === CLOSER && bytes[this.at] !== CLOSING_BRACE) {
      this.at++;
      kind = this.#peek(Infinity);
    }
    // An object in a key's place is the next record.
    if (kind === END || (within === 'object' && kind === OBJECT)) return 'broken';
    if (kind === CLOSER) {
      this.at++;
      return 'closed';
    }
    if (within !== 'object') return this.#value(kind, '', depth, longest);
    const key = this.#value(kind === QUOTE ? kind : COLON, '', depth, longest);
    if (this.#peek(0) !== COLON) return key;
    this.at++;
    return this.#value(this.#peek(0), this.textOf(key), depth, longest);
  }

  /** A string without its quotes, an array without its comments and line ends, or else as written. */
  textOf({ kind, start, end, members }: JsonValue): string {
    const text = this.#input.text(start, end).trim();
    if (kind === 'array' && members.length > 0 && /^\w|[\r\n]/.test(text)) {
      return `[${members.map((member) => this.textOf(member)).join(', ')}]`;
    }
    if (text.length < 2 || !`"'`.includes(text[0]) || !text.endsWith(text[0])) return text;
    try {
      return text.includes('\\') ? (JSON.parse(text) as string) : text.slice(1, -1);
    } catch {
      return text.slice(1, -1);
    }
  }

  /** The start of a value as it is written, for a message. */
  quote({ start, end }: JsonValue): string {
    const text = this.#input.text(start, Math.min(end, start + QUOTED));
    return text.replace(/\s+/g, ' ').trim();
  }

  isString({ start }: JsonValue): boolean {
    return KINDS[this.#input.bytes[start]] === QUOTE;
  }

  /** The strings, words and lists of numbers in a record that stand beside its position. */
  othersIn(value: JsonValue, position: JsonValue): OtherValue[] {
    const { kind, start, end, members } = value;
    const text = this.quote(value);
    if (value === position) return [];
    if (/^(["']).*\1$/.test(text)) return [{ start: start + 1, end: end - 1, stops: /["'\\]/ }];
    if (/^\[[\d, ]*\]$/.test(text) && !members.includes(position)) {
      return [{ start: start + 1, end: end - 1, stops: /[^\d, ]/ }];
    }
    const isEnded = KINDS[this.#input.bytes[end]] !== LINE_END;
    if (kind === 'scalar' && isEnded) return [{ start, end, stops: /[^\w.+-]/ }];
    return members.flatMap((member) => this.othersIn(member, position));
  }

  /** Drops the middle of a string or word that fills the buffer, if that is what fills it. */
  shorten(): boolean {
    const input = this.#input;
    const from = this.#scalarStart + 1;
    if (input.end - from < LONGEST_LINE / 2) return false;
    this.isShortened = true;
    // The last byte may be the closing quote, and an odd backslash before it escapes it.
    const kept = input.bytes.subarray(from, input.end - 1);
    const backslashes = kept.length - 1 - kept.findLastIndex((byte) => byte !== BACKSLASH);
    input.remove(from, input.end - 1 - (backslashes % 2));
    return true;
  }

  #value(first: number, key: string, depth: number, longest: number): JsonValue {
    const { bytes } = this.#input;
    const { at: start, line } = this;
    const members: JsonValue[] = [];
    const value = { kind: 'scalar', key, line, start, end: start, members } as JsonValue;
    if (first === COMMA || first === CLOSER || first === END) return value;
    if (first !== ARRAY && first !== OBJECT) {
      this.#scalarStart = start;
      if (first !== QUOTE || !this.#passString()) this.#passWord();
      value.end = this.at;
      // A call, such as `array([1, 2])`, goes on to its bracket.
      if (first !== WORD || KINDS[bytes[this.at]] !== ARRAY) return value;
    }
    value.kind = first === OBJECT ? 'object' : 'array';
    const inside = ++this.at;
    if (longest === Infinity) return this.#fill(value, depth + 1);
    try {
      this.#limit = start + longest;
      return this.#fill(value, depth + 1);
    } catch (error) {
      if (error !== TOO_LONG) throw error;
      [this.at, this.line] = [inside, line];
      this.comments.clear();
      return { ...value, end: start + longest, members: [], ending: 'open' };
    } finally {
      this.#limit = Infinity;
    }
  }

  #fill(value: JsonValue, depth: number): JsonValue {
    if (depth > DEEPEST) {
      this.at = this.#input.lineEnd(this.at);
      this.isTooDeep = true;
    }
    for (;;) {
      const member = this.next(value.kind, value.members.length === 0, depth);
      if (!this.isTooDeep) this.#need(this.at - 1);
      value.end = this.at;
      if (typeof member === 'string') return Object.assign(value, { ending: member });
      value.members.push(member);
    }
  }

  #need(at: number): void {
    if (at > this.#limit) throw TOO_LONG;
    this.#input.need(at);
  }

  /** Passes spaces, line ends and up to so many commas, and returns the kind of what follows. */
  #peek(commas: number, staysInLine = false): number {
    const input = this.#input;
    const { bytes } = input;
    while (!this.isTooDeep) {
      const kind = KINDS[bytes[this.at]];
      if (kind === SPACE || (kind === COMMA && commas-- > 0)) this.at++;
      else if (kind < LINE_END) return kind;
      else if (kind === DOUBTFUL) {
        if (staysInLine || !this.#passNoise()) return WORD;
      } else {
        const next = input.after(this.at);
        if (staysInLine) break;
        this.#need(next);
        if (next === input.end || (this.isJsonLines && KINDS[bytes[next]] === OBJECT)) break;
        this.at = next;
        this.line++;
      }
    }
    return END;
  }

  /** A quote that is not closed on its line, or is closed within a word, starts no string. */
  #passString(): boolean {
    const { bytes } = this.#input;
    const quote = bytes[this.at];
    let at = this.at + 1;
    for (let byte = bytes[at]; byte !== quote && !isLineEnd(byte); byte = bytes[++at]) {
      if (byte === BACKSLASH && !isLineEnd(bytes[at + 1])) at++;
    }
    const isClosed = bytes[at] === quote;
    this.#need(isClosed ? ++at : at);
    if (!isClosed || KINDS[bytes[at]] === QUOTE || KINDS[bytes[at]] === WORD) return false;
    this.at = at;
    return true;
  }

  /** A word runs up to the next punctuation or comment. */
  #passWord(): void {
    const { bytes } = this.#input;
    let at = this.at + 1;
    for (let kind = KINDS[bytes[at]]; IN_WORD.includes(kind); kind = KINDS[bytes[++at]]) {
      if (kind !== DOUBTFUL) continue;
      if (KINDS[bytes[at - 1]] !== WORD && this.#isCommentAt(at)) break;
      if (WIDE_COMMA.every((byte, index) => bytes[at + index] === byte)) break;
    }
    this.#need(at);
    this.at = at;
  }

  /** Passes what source code and web pages put between values: a comment, or an unusual space. */
  #passNoise(): boolean {
    const input = this.#input;
    const { at: start, line } = this;
    if (this.#isCommentAt(start)) {
      this.at = input.lineEnd(start);
      this.comments.set(line, input.text(start, this.at));
      return true;
    }
    if (input.bytes[start] < 128) return false;
    const end = start + (input.bytes[start] < 0xe0 ? 2 : 3);
    this.#need(end - 1);
    if (end > input.end || !ODD_SPACE.test(input.text(start, end))) return false;
    this.at = end;
    return true;
  }

  #isCommentAt(at: number): boolean {
    const input = this.#input;
    if (input.bytes[at] >= 128) return false;
    const text = input.text(at, input.lineEnd(at, at + '#DIV/0!'.length));
    return COMMENT.test(text) && !SPREADSHEET_ERROR.test(text);
  }
}
