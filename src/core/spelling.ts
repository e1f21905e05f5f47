/** Format characters, terminal colours, and the NUL, ^D and ^Z that mark the end of a file. */
const INVISIBLE = /\p{Cf}|\x1b\[[\d;]*m|[\0\x04\x1a]/gu;
const FULL_WIDTH = /[！-～]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

/** A run of anything but the characters that set digits apart or wrap them. */
export const TOKEN = /[^\s,;|/、"'`“”‘’「」()[\]{}【】]+/g;

/**
 * Undoes what editors, input methods and spreadsheets do to digits. Unicode normalisation would go
 * too far: it turns ² and ½ into digits.
 */
export function plain(text: string): string {
  if (!/[^ -\-/-<>-~\t]/.test(text)) return text;
  return text
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/(?<![\w=])=(?="|“)/g, '')
    .replace(/(?<=\d)\.00?(?![\w.])/g, '');
}

export function tokenise(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** How many characters could stand on a face: digits, and x or _ for the empty one. */
export function countCells(text: string): number {
  return text.replace(/[^\dx_]+/gi, '').length;
}
