// Excel reads a CSV file in the computer's legacy encoding unless it starts with a byte-order mark.
// Many other readers trip over the mark, so it is written only for text that would be garbled.

export const BYTE_ORDER_MARK = '\ufeff';

/** The English messages have curly quotes and dots of their own, which are not worth a mark. */
const BEYOND_ENGLISH = /[^\0-\x7f“”’…]/;

/** For whole lines of CSV. */
export function needsMark(bytes: Uint8Array): boolean {
  return BEYOND_ENGLISH.test(new TextDecoder().decode(bytes));
}
