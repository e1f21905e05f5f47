import { rankingFor, SET_BITS, type Ranking } from '../../core/ranking.js';
import type { Block } from './block.js';
import { CR, isLineEnd, LF, type InputBuffer } from './input.js';

export type ByteRange = { start: number; end: number };
/** A value beside the position. It may differ from record to record, but holds none of `stops`. */
export type OtherValue = ByteRange & { stops: RegExp };

/** A record as stretches of fixed bytes, with its other values between them. */
interface RecordTemplate {
  /** For each word to compare: where it is in its stretch, a mask, and what it must then be. */
  words: Int32Array;
  /** For each stretch: where its `words` end, and its length. */
  stretches: Int32Array;
  /** For each value between two stretches, 256 flags: the bytes that end it. */
  stops: Uint8Array;
  /** Which stretch has the position, and where in it each digit is. */
  home: number;
  places: Int32Array;
  /** The tile that each byte stands for, or 15. */
  tiles: Uint8Array;
  /** Whether the record is a line of digits and nothing else. */
  isBare: boolean;
  /** 1 if the last byte is only looked at, and belongs to what follows the record. */
  lookahead: number;
  lineCount: number;
  /** How many of those come before the row's own. */
  linesAbove: number;
}

const MOST_TEMPLATES = 4;
const LONGEST_RECORD = 4096;
const LONGEST_WAIT = 256;
/** A row whose first value starts with one of these may be a comment. */
const MAY_COMMENT = Uint8Array.from(byteFlags(/[\s#/]/));

/**
 * Reads records of any dialect straight from bytes, as long as they are built like one that a reader
 * has answered. Whatever differs, or is no position, is left to the reader.
 */
export class FastPath {
  readonly #input: InputBuffer;
  readonly #block: Block;
  readonly #ranking: Ranking;
  #templates: RecordTemplate[] = [];
  /** How many records a reader answers between two templates. It doubles, since they take time. */
  #wait = 0;
  #waited = 0;

  constructor(size: number, input: InputBuffer, block: Block) {
    this.#ranking = rankingFor(size);
    this.#input = input;
    this.#block = block;
  }

  /** Now and then makes a template of the block's last row, read from `start` up to the input's front. */
  learn(start: number, line: number, position: ByteRange, others?: () => OtherValue[]): void {
    if (this.#waited++ < this.#wait) return;
    this.#waited = 0;
    this.#wait = Math.min(2 * this.#wait + 1, LONGEST_WAIT);

    const [input, block] = [this.#input, this.#block];
    const { bytes, view, at: end } = input;
    const lookahead = Number(!isLineEnd(bytes[end - 1]));
    if (end - start > LONGEST_RECORD || end >= input.end) return;
    // The position must be spelt by its digits, and no other letter or digit.
    const written = String.fromCharCode(...bytes.subarray(position.start, position.end));
    const marks = [...written.matchAll(/\w/g)];
    const digits = this.#ranking.positionOf(block.ranks[block.length - 1]);
    if (marks.join('').replace(/\D/, '0') !== digits) return;
    const places = marks.map(({ index }) => position.start + index);

    const gaps =
      others?.().filter(({ start, end, stops }) => !stops.test(input.text(start, end))) ?? [];
    const starts = [start, ...gaps.map((gap) => gap.end)];
    const ends = [...gaps.map((gap) => gap.start), end + lookahead];
    const words: number[] = [];
    const stretches = starts.flatMap((from, index) => {
      for (let at = from; at < ends[index]; at += 4) {
        while (places.includes(at)) at++;
        const isFixed = (byte: number): boolean =>
          at + byte < ends[index] && !places.includes(at + byte);
        const mask = [0, 1, 2, 3].reduce((all, byte) => (all << 8) | (isFixed(byte) ? 255 : 0), 0);
        if (mask) words.push(at - from, mask, view.getInt32(at) & mask);
      }
      return [words.length, ends[index] - from];
    });
    const home = starts.findLastIndex((from) => from <= places[0]);
    const tiles = new Uint8Array(256).fill(15);
    places.forEach((place, face) => (tiles[bytes[place]] = Number(digits[face])));
    this.#templates.unshift({
      words: Int32Array.from(words),
      stretches: Int32Array.from(stretches),
      stops: Uint8Array.from(gaps.flatMap(({ stops }) => byteFlags(stops))),
      home,
      places: Int32Array.from(places, (place) => place - starts[home]),
      tiles,
      isBare: [`${digits}\n`, `${digits}\r\n`].includes(input.text(start, end)),
      lookahead,
      lineCount: input.line - line,
      linesAbove: block.lines[block.length - 1] - line,
    });
    this.#templates.splice(MOST_TEMPLATES);
  }

  /** For when the same bytes would mean something else from here on. */
  forget(): void {
    [this.#templates, this.#wait] = [[], 0];
  }

  /** Adds a row for each record at the front of the input that fits a template. */
  read(): void {
    const templates = this.#templates;
    const block = this.#block;
    for (let index = 0, misses = 0; misses < templates.length; index++) {
      if (index === templates.length) index = 0;
      const { length } = block;
      if (templates[index].isBare) this.#readBare(templates[index]);
      else this.#readAlike(templates[index]);
      misses = block.length > length ? 1 : misses + 1;
    }
  }

  #readAlike(template: RecordTemplate): void {
    const [input, block, ranking] = [this.#input, this.#block, this.#ranking];
    const { words, stretches, stops, home, places, tiles, lookahead, linesAbove } = template;
    const { bytes, view, end } = input;
    const { size, headLength } = ranking;
    const last = stretches.length / 2 - 1;
    while (!block.isFull) {
      let next = input.at;
      let position = next;
      if (stretches[1] === 0 && MAY_COMMENT[bytes[next]]) return;
      for (let stretch = 0, word = 0; ; stretch++) {
        const from = next;
        if ((next += stretches[2 * stretch + 1]) > end) return;
        for (const wordsEnd = stretches[2 * stretch]; word < wordsEnd; word += 3) {
          if ((view.getInt32(from + words[word]) & words[word + 1]) !== words[word + 2]) return;
        }
        if (stretch === home) position = from;
        if (stretch === last) break;
        while (stops[(stretch << 8) + bytes[next]] === 0) next++;
      }
      next -= lookahead;
      let head = 0;
      let tail = 0;
      let face = 0;
      while (face < headLength) head = (head << 4) | tiles[bytes[position + places[face++]]];
      while (face < size) tail = (tail << 4) | tiles[bytes[position + places[face++]]];
      const rank = ranking.join(head, tail);
      if (rank < 0 || (bytes[next] === LF && bytes[next - 1] === CR)) return;
      block.add(input.line + linesAbove, rank);
      input.line += template.lineCount;
      input.at = next;
    }
  }

  /** The same for the judge's format, twice as fast: it takes four digits at a time, and calls nothing. */
  #readBare({ tiles }: RecordTemplate): void {
    const [input, block] = [this.#input, this.#block];
    const { bytes, view } = input;
    const { ranks, lines, mostRows } = block;
    const { size, headLength, tailLength, headKeys, tailKeys } = this.#ranking;
    const headSpare = 8 * Math.max(0, 4 - headLength);
    const tailSpare = 8 * Math.max(0, 4 - tailLength);
    const allDigits = (1 << size) - 1;
    const digitsMask = (1 << SET_BITS) - 1;
    const lastStart = input.end - size - 1;
    const lineOfRowZero = input.line - block.length;
    let { at } = input;
    let row = block.length;
    while (at < lastStart && row < mostRows) {
      let end = at + size;
      if (bytes[end] !== LF && (bytes[end++] !== CR || bytes[end] !== LF)) break;
      // Each half as a digit a byte, then squeezed to a digit a half-byte.
      let head = (view.getInt32(at) ^ 0x30303030) >> headSpare;
      let tail = (view.getInt32(at + headLength) ^ 0x30303030) >> tailSpare;
      if ((head | tail) & ~0x0f0f0f0f) break;
      head = (head | (head >> 4)) & 0xff00ff;
      head = (head | (head >> 8)) & 0xffff;
      tail = (tail | (tail >> 4)) & 0xff00ff;
      tail = (tail | (tail >> 8)) & 0xffff;
      if (headLength > 4) {
        head = (head << 4) | tiles[bytes[at + 4]];
        if (tailLength > 4) tail = (tail << 4) | tiles[bytes[at + 9]];
      }
      const key = (headKeys[head] + tailKeys[tail]) | 0;
      if ((key & digitsMask) !== allDigits) break;
      lines[row] = lineOfRowZero + row;
      ranks[row++] = key >>> SET_BITS;
      at = end + 1;
    }
    [input.at, input.line, block.length] = [at, lineOfRowZero + row, row];
  }
}

/** Which bytes match a pattern. A line end always does. */
function byteFlags(pattern: RegExp): number[] {
  return Array.from({ length: 256 }, (_, byte) =>
    Number(isLineEnd(byte) || pattern.test(String.fromCharCode(byte))),
  );
}
