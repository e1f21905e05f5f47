import { SET_BITS, type Ranking } from '../../core/ranking.js';
import type { Block } from './block.js';
import { CR, LF, type LineSplitter } from './lines.js';

/**
 * Reads lines that are just a position's digits, four bytes at a time, and stops at the first that
 * is not. It only saves time: the general reader gives the same rows for the same lines.
 *
 * The loop calls nothing, not even `Ranking.join`: that nearly doubles its speed.
 */
export function readCleanLines(splitter: LineSplitter, ranking: Ranking, block: Block): void {
  const { bytes } = splitter;
  const { size, headLength, tailLength, headKeys, tailKeys } = ranking;
  const { ranks, lines } = block;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const headSpare = 8 * Math.max(0, 4 - headLength);
  const tailSpare = 8 * Math.max(0, 4 - tailLength);
  const allDigits = (1 << size) - 1;
  const digitsMask = (1 << SET_BITS) - 1;
  // Room for the last word read, and for a line end of two bytes.
  const lastStart = bytes.length - size - 4;
  const capacity = ranks.length;
  const lineOfRowZero = splitter.count + 1 - block.length;
  let { at } = splitter;
  let row = block.length;
  while (at < lastStart && row < capacity) {
    let end = at + size;
    if (bytes[end] !== LF && (bytes[end++] !== CR || bytes[end] !== LF)) break;
    // Each half as a value a byte, then squeezed to a value a hexadecimal digit.
    let head = (view.getInt32(at) ^ 0x30303030) >> headSpare;
    let tail = (view.getInt32(at + headLength) ^ 0x30303030) >> tailSpare;
    if ((head | tail) & 0xf0f0f0f0) break;
    head = (head | (head >> 4)) & 0xff00ff;
    head = (head | (head >> 8)) & 0xffff;
    tail = (tail | (tail >> 4)) & 0xff00ff;
    tail = (tail | (tail >> 8)) & 0xffff;
    if (headLength > 4) {
      const fifth = bytes[at + 4] ^ 0x30;
      const last = bytes[at + size - 1] ^ 0x30;
      if ((fifth | last) > 15) break;
      head = (head << 4) | fifth;
      if (tailLength > 4) tail = (tail << 4) | last;
    }
    const key = (headKeys[head] + tailKeys[tail]) | 0;
    if ((key & digitsMask) !== allDigits) break;
    lines[row] = lineOfRowZero + row;
    ranks[row++] = key >>> SET_BITS;
    at = end + 1;
  }
  splitter.at = at;
  splitter.count += row - block.length;
  block.length = row;
}
