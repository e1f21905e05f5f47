import type { Board } from '../core/board.js';

/** `board = [`, `{"positions": [` or `np.array(`, up to the bracket. */
const LABEL = /^(?:[{"']{0,2}[a-z_][\w "':.]{0,60}[=:] ?)?(?:(?:np\.|numpy\.)?array)?(?=[[(])/i;
const EXPORTED_BAD_ROW = /^\{"line":\d+,"text":/;
const THOUSANDS = /^["']?\d{1,3}(?:,\d{3}){1,3}["']?$/;
const POSITION_FIELD =
  /["']position["'] ?: ?("[^"]{0,99}"|'[^']{0,99}'|\[[\d\s,[\]]{0,99}\]|\w+)/gi;

/** Takes off what programs and spreadsheets write around a line's data. */
export function unwrap(board: Board, text: string): string {
  if (EXPORTED_BAD_ROW.test(text)) return 'invalid';
  if (/^\[? ?\{/.test(text)) {
    const fields = Array.from(text.matchAll(POSITION_FIELD), (field) => `[${field[1]}]`);
    if (fields.length > 0) return fields.join(' ');
  }
  if (board.size > 3 && THOUSANDS.test(text)) return text.replaceAll(',', '');
  return text.replace(LABEL, '');
}
