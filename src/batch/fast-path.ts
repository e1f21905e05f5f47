import type { Ranking } from '../core/ranking.js';
import type { Block } from './block.js';
import { CR, LF, type LineSplitter } from './lines.js';

const FOUR_ZEROS = 0x30303030;
const ZERO = 0x30;

/**
 * Reads lines that are just a position's digits, four bytes at a time, and stops at the first that
 * is not. It only saves time: the general reader gives the same rows for the same lines.
 */
export function readCleanLines(splitter: LineSplitter, ranking: Ranking, block: Block): void {
  const { bytes } = splitter;
  const { size, headLength, tailLength } = ranking;
  const { ranks, lines } = block;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // Room for the last word read, and for a line end of two bytes.
  const lastStart = bytes.length - size - 4;
  let { at, count } = splitter;
  let row = block.length;
  while (at < lastStart && row < ranks.length) {
    let end = at + size;
    if (bytes[end] === CR) end++;
    if (bytes[end] !== LF) break;
    const head = readHalf(view, at, headLength);
    const tail = readHalf(view, at + headLength, tailLength);
    if ((head | tail) < 0) break;
    const rank = ranking.join(head, tail);
    if (rank < 0) break;
    lines[row] = ++count;
    ranks[row++] = rank;
    at = end + 1;
  }
  splitter.at = at;
  splitter.count = count;
  block.length = row;
}

/** Up to five digits as one hexadecimal number; negative if any byte is not in the digits' row. */
function readHalf(view: DataView, at: number, length: number): number {
  let word = view.getInt32(at) ^ FOUR_ZEROS;
  if (length < 4) word >>= 32 - 8 * length;
  if (word & 0xf0f0f0f0) return -1;
  word = (word | (word >> 4)) & 0xff00ff;
  word = (word | (word >> 8)) & 0xffff;
  if (length < 5) return word;
  const fifth = view.getUint8(at + 4) ^ ZERO;
  return fifth > 15 ? -1 : (word << 4) | fifth;
}
