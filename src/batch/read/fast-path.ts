import { rankingFor, type Ranking } from '../../core/ranking.js';
import type { Block } from './block.js';
import { CR, isLineEnd, LF, type InputBuffer } from './input.js';

/** A value beside the position, which may differ from one record to the next. */
export interface OtherValue {
  start: number;
  end: number;
  /** The bytes that it cannot hold. */
  stops: RegExp;
}

/** A record that a reader has just answered. It ends where the input now stands. */
export interface AnsweredRecord {
  start: number;
  /** The line that `start` is in. */
  line: number;
  position: [start: number, end: number];
  others?: OtherValue[];
}

/** The bytes of a record, with gaps for the digits of its position and for its other values. */
interface RecordTemplate {
  /** Four numbers a step: a mask, what the masked word must be, how far to go on, and what next. */
  steps: Int32Array;
  /** For each other value, 256 flags: which bytes end it. */
  stops: Uint8Array;
  /** Where the digits are, from the start of the position. */
  offsets: Int32Array;
  /** The byte that stands for the empty face. */
  empty: number;
  /** 1 if the last byte is only looked at, and belongs to what follows the record. */
  lookahead: number;
  firstByte: number;
  lines: number;
  /** How many of those come before the row's own. */
  linesAbove: number;
}

// What follows a step. From 0 up, it is a value, and the number is its place in `stops`.
const NOTHING = -1;
const POSITION = -2;
const ZERO = 48;
const MOST_TEMPLATES = 4;
const LONGEST_RECORD = 4096;
const LONGEST_WAIT = 256;
/** The bytes that may start a comment. */
const MAY_COMMENT = byteFlags(/[\s#/]/);

/**
 * Reads records of any dialect straight from bytes, as long as they are built like one that a reader
 * has answered. Whatever differs, or is no position, is left to the reader.
 */
export class FastPath {
  readonly #input: InputBuffer;
  readonly #block: Block;
  readonly #ranking: Ranking;
  #templates: RecordTemplate[] = [];
  /** How many records pass between two lessons. It doubles while the templates match nothing. */
  #wait = 0;
  #waited = 0;

  constructor(size: number, input: InputBuffer, block: Block) {
    this.#ranking = rankingFor(size);
    this.#input = input;
    this.#block = block;
  }

  /** Makes a template of the block's last row. It asks for the record only now and then. */
  learn(describe: () => AnsweredRecord): void {
    if (this.#waited++ < this.#wait) return;
    this.#waited = 0;
    this.#wait = Math.min(2 * this.#wait + 1, LONGEST_WAIT);
    const template = this.#templateOf(describe());
    if (template) this.#templates = [template, ...this.#templates.slice(0, MOST_TEMPLATES - 1)];
  }

  /** For when the same bytes would mean something else from here on. */
  forget(): void {
    this.#templates = [];
  }

  /** Adds a row for each record at the front of the input that fits a template. */
  read(): void {
    const templates = this.#templates;
    const block = this.#block;
    const before = block.length;
    for (let index = 0, misses = 0; misses < templates.length; index++) {
      if (index === templates.length) index = 0;
      const { length } = block;
      readAlike(templates[index], this.#input, block, this.#ranking);
      misses = block.length > length ? 1 : misses + 1;
    }
    this.#wait = Math.max(0, this.#wait - (block.length - before));
  }

  #templateOf({ start, line, position, others = [] }: AnsweredRecord): RecordTemplate | undefined {
    const { bytes, at: end } = this.#input;
    const block = this.#block;
    const lookahead = Number(!isLineEnd(bytes[end - 1]));
    if (end - start > LONGEST_RECORD || end >= this.#input.end) return undefined;
    // The position must be spelt by its digits, and no other letter or digit.
    const marks = [...String.fromCharCode(...bytes.subarray(...position)).matchAll(/\w/g)];
    const digits = this.#ranking.positionOf(block.ranks[block.length - 1]);
    if (marks.join('').replace(/\D/, '0') !== digits) return undefined;
    const places = marks.map(({ index }) => position[0] + index);

    const steps: number[] = [];
    const stops: number[] = [];
    let at = start;
    const compareUpTo = (to: number, then: number): void => {
      do {
        let [mask, word, length] = [0, 0, 0];
        for (; at < to && (length < 4 || places.includes(at)); at++, length++) {
          if (places.includes(at)) continue;
          mask |= 255 << (8 * length);
          word |= bytes[at] << (8 * length);
        }
        steps.push(mask, word, length, at < to ? NOTHING : then);
      } while (at < to);
    };
    const first = { start: places[0], end: places[0], stops: undefined };
    for (const gap of [first, ...others].sort((one, other) => one.start - other.start)) {
      const flags = gap.stops ? byteFlags(gap.stops) : [];
      if (bytes.subarray(gap.start, gap.end).some((byte) => flags[byte])) continue;
      compareUpTo(gap.start, gap === first ? POSITION : stops.length);
      stops.push(...flags);
      at = gap.end;
    }
    compareUpTo(end + lookahead, NOTHING);
    return {
      steps: Int32Array.from(steps),
      stops: Uint8Array.from(stops),
      offsets: Int32Array.from(places, (place) => place - places[0]),
      empty: bytes[places[digits.indexOf('0')]],
      lookahead,
      firstByte: bytes[start],
      lines: this.#input.line - line,
      linesAbove: block.lines[block.length - 1] - line,
    };
  }
}

/** Which bytes match a pattern. A line end always does. */
function byteFlags(pattern: RegExp): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, byte) =>
    Number(isLineEnd(byte) || pattern.test(String.fromCharCode(byte))),
  );
}

function readAlike(
  template: RecordTemplate,
  input: InputBuffer,
  block: Block,
  ranking: Ranking,
): void {
  const { steps, stops, offsets, empty, lookahead, firstByte, linesAbove } = template;
  const { bytes, view, end } = input;
  const { ranks, lines, mostRows } = block;
  const { size, headLength } = ranking;
  let { at, line } = input;
  let row = block.length;
  records: while (row < mostRows) {
    if (bytes[at] !== firstByte && MAY_COMMENT[bytes[at]]) break;
    let next = at;
    let position = at;
    for (let step = 0; step < steps.length; step += 4) {
      if ((view.getInt32(next, true) & steps[step]) !== steps[step + 1]) break records;
      next += steps[step + 2];
      if (next > end) break records;
      const then = steps[step + 3];
      if (then === POSITION) position = next;
      else if (then !== NOTHING) while (stops[then + bytes[next]] === 0) next++;
    }
    next -= lookahead;
    if (bytes[next - 1] === CR && bytes[next] === LF) break;
    let head = 0;
    let tail = 0;
    for (let face = 0; face < size; face++) {
      const byte = bytes[position + offsets[face]];
      const tile = byte === empty ? 0 : byte - ZERO;
      if (tile >>> 0 > 9) break records;
      if (face < headLength) head = (head << 4) | tile;
      else tail = (tail << 4) | tile;
    }
    const rank = ranking.join(head, tail);
    if (rank < 0) break;
    lines[row] = line + linesAbove;
    ranks[row++] = rank;
    line += template.lines;
    at = next;
  }
  input.at = at;
  input.line = line;
  block.length = row;
}
