import type { Board } from '../../core/board.js';

/** `board = [`, `{"positions": [` or `np.array(`, up to the bracket. */
const LABEL = /^(?:[{"']{0,2}[a-z_][\w "':.]{0,60}[=:] ?)?(?:(?:np\.|numpy\.)?array)?(?=[[(])/i;
/** An object with a position, or a bad row as we export it. */
export const JSON_ROW = /^\[? ?\{.*?["'](position|error)["'] ?:/i;
const THOUSANDS = /^["']?\d{1,3}(?:,\d{3}){1,3}["']?$/;
const POSITION_FIELD =
  /["']position["'] ?: ?("[^"]{0,99}"|'[^']{0,99}'|\[[\d\s,[\]]{0,99}\]|\w+)/gi;

/** Takes off what programs and spreadsheets write around a line's data. */
export function unwrap(board: Board, text: string): string {
  if (JSON_ROW.test(text)) {
    // A colon stands in for a missing position, so that the row is refused and not passed over.
    const fields = Array.from(
      text.matchAll(POSITION_FIELD),
      ([, field]) => `[${/\w/.test(field) ? field : ':'}]`,
    );
    return fields.join(' ') || ':';
  }
  if (board.size > 3 && THOUSANDS.test(text)) return text.replaceAll(',', '');
  return text.replace(LABEL, '');
}
