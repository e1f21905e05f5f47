import { clip } from '../../../core/template.js';
import type { RecordReader } from '../detected.js';
import { isCount } from '../likeness.js';
import { LABEL, withoutNoise } from '../noise.js';
import { LineReader } from '../lines/reader.js';
import type { Records } from '../records.js';
import { LONGEST_POSITION, shapeOf } from './arrays.js';
import { ARRAY, CLOSER, Cursor, END, OBJECT, WORD } from './cursor.js';
import { FieldFinder } from './field.js';

/** Where the positions are. Arrays may come between any two keys of `wrapper`, and after it. */
export interface Layout {
  /** For each object around the records, whether a key leads on to them. */
  wrapper: ((key: string) => boolean)[];
  /** The keys that lead to the position, in a record that is an object. */
  field: string[];
  /** The whole way there, for messages. */
  name: string;
  /** Whether records are arrays, in which the field is a number. */
  hasTuples: boolean;
  isJsonLines: boolean;
}

/** An array or object around the records, which is read a member at a time. */
interface Container {
  kind: number;
  line: number;
  /** How many keys of the wrapper lead to it, or `ASIDE`. */
  level: number;
  /** Whether it is an object in which no key has led on yet. */
  isBarren: boolean;
  parent?: Container;
  depth: number;
}

const ASIDE = -1;
const DEEPEST = 32;
/** A longer run of commas is junk, and would not fit in a block. */
const MOST_HOLES = 32;

/** Reads JSON and JSON Lines. A record is an element of an array, or a value on its own. */
export class JsonReader implements RecordReader {
  readonly #records: Records;
  readonly #layout: Layout;
  readonly #cursor: Cursor;
  readonly #finder: FieldFinder;
  /** For whatever stands outside the JSON, such as a code fence. */
  readonly #lines: LineReader;
  #container?: Container;

  constructor(records: Records, layout: Layout) {
    this.#records = records;
    this.#layout = layout;
    this.#cursor = new Cursor(records.input, layout.isJsonLines);
    this.#finder = new FieldFinder(records.input, this.#cursor, layout.field);
    this.#lines = new LineReader(records);
  }

  step(): boolean {
    const { input } = this.#records;
    const cursor = this.#cursor;
    const container = this.#container;
    if (this.#lines.isWithinLine) return this.#lines.stepInLine();
    if (!container && input.unread === 0) return false;
    cursor.at = input.at;
    cursor.line = input.line;
    const kind = cursor.peek();
    // Spaces and comments are read for good, so that they never pile up before a record.
    this.#commit();
    if (cursor.commas > 1) this.#refuseHoles();

    if (kind === END) {
      if (container) this.#abandon(container);
      input.pass(cursor.at);
      return true;
    }
    if (kind === CLOSER) {
      this.#close();
    } else if (container) {
      if (container.kind === OBJECT) this.#readMember(container);
      else this.#readElements(kind, container.level);
    } else if (kind === OBJECT || (kind === ARRAY && !this.#lines.isWithinGrid)) {
      this.#lines.release();
      this.#readValue(kind, 0, false);
    } else {
      return this.#lines.stepInLine();
    }
    this.#commit();
    return true;
  }

  release(): void {
    this.#lines.release();
    this.#container = undefined;
  }

  #commit(): void {
    const { input } = this.#records;
    input.at = this.#cursor.at;
    input.line = this.#cursor.line;
  }

  /** Reads on while a list's elements are positions as they stand, and then one that is not. */
  #readElements(kind: number, level: number): void {
    const mayBePositions = level !== ASIDE && !this.#layout.hasTuples;
    while (mayBePositions && kind !== OBJECT && this.#scanValue()) {
      this.#commit();
      kind = this.#cursor.peek();
      if (this.#cursor.commas > 1) return this.#refuseHoles();
      if (kind === CLOSER || kind === END || this.#records.block.isFull) return;
    }
    this.#readValue(kind, level, true);
  }

  /** In a list of records, nothing between two commas is a record without a position. */
  #refuseHoles(): void {
    const { commas, line } = this.#cursor;
    if (this.#container?.kind !== ARRAY || this.#container.level === ASIDE) return;
    for (let hole = 1; hole < Math.min(commas, MOST_HOLES); hole++) {
      this.#records.refuse(line, '', { code: 'position-missing' });
    }
  }

  #readMember(object: Container): void {
    const cursor = this.#cursor;
    const start = cursor.at;
    cursor.passValue();
    const key = cursor.textOf(start, cursor.at);
    const kind = cursor.peekValue();
    if (kind === END) return;
    const leadsOn = object.level !== ASIDE && this.#layout.wrapper[object.level](key);
    this.#readValue(kind, leadsOn ? object.level + 1 : ASIDE, false);
    if (leadsOn) object.isBarren = false;
    this.#records.tire();
  }

  #readValue(kind: number, level: number, isElement: boolean): void {
    const { wrapper, hasTuples } = this.#layout;
    const mayEnter = (this.#container?.depth ?? 0) < DEEPEST;
    if (level === ASIDE) {
      if (mayEnter && (kind === ARRAY || kind === OBJECT)) this.#enter(kind, level);
      else this.#cursor.passValue();
    } else if (kind === OBJECT) {
      if (mayEnter && level < wrapper.length) this.#enter(kind, level);
      else this.#readRecord(kind);
    } else if (kind === ARRAY && isElement && hasTuples) {
      this.#readRecord(kind);
    } else if (kind === ARRAY || !this.#scanValue()) {
      if (kind === ARRAY && mayEnter && this.#isList(isElement)) this.#enter(kind, level);
      else this.#readText(kind);
    }
  }

  /** Passes the value if it is a position as it stands. */
  #scanValue(): boolean {
    const cursor = this.#cursor;
    const { at, line } = cursor;
    if (cursor.passValue(at + LONGEST_POSITION) && this.#records.addBytes(line, at, cursor.at)) {
      return true;
    }
    cursor.at = at;
    cursor.line = line;
    return false;
  }

  /** An empty array in a list is a record without a position. */
  #isList(isElement: boolean): boolean {
    const shape = shapeOf(this.#records.board, this.#cursor);
    return shape === 'empty' ? !isElement : shape !== 'position';
  }

  #readText(kind: number): void {
    const cursor = this.#cursor;
    const { at, line } = cursor;
    if (!cursor.passValue()) this.#refuse(line, at, 'unclosed-bracket');
    else if (kind !== WORD || !this.#takeCount(line, at)) this.#addValue(line, at, cursor.at);
  }

  #readRecord(kind: number): void {
    const { at: start, line } = this.#cursor;
    const finder = this.#finder;
    if (!finder.search(kind)) this.#refuse(line, start, 'unclosed-bracket');
    else if (finder.start < 0) this.#refuse(line, start, 'field-missing');
    else if (!this.#records.addBytes(finder.line, finder.start, finder.end)) {
      this.#addValue(finder.line, finder.start, finder.end);
    }
  }

  #addValue(line: number, start: number, end: number): void {
    const text = this.#cursor.textOf(start, end);
    const isIndented =
      /^[\w.]*[[(]/.test(text) && text.length <= LONGEST_POSITION && /[\r\n]/.test(text);
    const written = isIndented
      ? text
          .split(/[\r\n]+/)
          .map(withoutNoise)
          .join(' ')
      : text;
    this.#records.addText(line, written.replace(LABEL, ''), written);
  }

  /** A number ahead of the records counts them, unless it could be a mistyped one. */
  #takeCount(line: number, start: number): boolean {
    const { board, findings, count } = this.#records;
    if (count > 0 || findings.count) return false;
    const text = this.#cursor.textOf(start, this.#cursor.at);
    if (!isCount(board, text) || text.length >= Math.max(2, board.size - 1)) return false;
    findings.count = { text, line };
    return true;
  }

  #refuse(line: number, start: number, code: 'unclosed-bracket' | 'field-missing'): void {
    const end = Math.min(this.#cursor.at, start + LONGEST_POSITION);
    const text = this.#records.input.text(start, end).replace(/\s+/g, ' ').trim();
    const values = { text: clip(text), field: this.#layout.field.join('.') };
    this.#records.refuse(line, text, { code, values });
  }

  #enter(kind: number, level: number): void {
    const isBarren = kind === OBJECT && level !== ASIDE;
    const parent = this.#container;
    const depth = (parent?.depth ?? 0) + 1;
    this.#container = { kind, level, isBarren, parent, depth, line: this.#cursor.line };
    this.#cursor.at++;
    this.#records.tire();
  }

  #close(): void {
    const container = this.#container;
    this.#container = container?.parent;
    this.#cursor.at++;
    if (!container?.isBarren) return;
    const values = { text: '{…}', field: this.#layout.name };
    this.#records.refuse(container.line, values.text, { code: 'field-missing', values });
  }

  #abandon({ line }: Container): void {
    this.#container = undefined;
    this.#records.findings.report({ code: 'unclosed-bracket', line });
  }
}
