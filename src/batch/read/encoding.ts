import { PuzzleError } from '../../core/problem.js';

const WINDOW = 1024;
const NOTHING = new Uint8Array();
const UTF8_MARK = '\xef\xbb\xbf';
/** PDF, PNG, GIF, JPEG, ZIP (so also xlsx and docx), gzip, ELF, older Office files, and RTF. */
const SIGNATURE =
  /^(%PDF-|\x89PNG|GIF8[79]a|\xff\xd8\xff|PK\x03|\x1f\x8b|\x7fELF|\xd0\xcf\x11|\{\\rtf)/;
const CONTROL = /[\0-\x03\x05-\x08\x0e-\x19\x1c-\x1f]/g;
/** Clean text up to the end of a line with a digit in it, so that typed input need not wait. */
const TYPED_START =
  /^[^\0-\x08\x0e-\x1f\x85\u2028\u2029\ufffd]*[\d０-９][ -~\t\u3000-\uff5e]*[\r\n]/;
const UNICODE_BREAK = /[\x85\u2028\u2029]/g;

export const utf8 = new TextEncoder();
const utf8Decoder = new TextDecoder('utf-8', { ignoreBOM: true });

type Conversion = (bytes: Uint8Array, isLast: boolean) => Uint8Array;

/**
 * Judges an input by its first bytes, and refuses a binary one. Hands on bytes in which ASCII
 * stands for itself, there is no byte-order mark, and lines end in CR or LF.
 */
export class Transcoder {
  #start: Uint8Array = NOTHING;
  #conversion?: Conversion;

  /** Takes the next chunk, or nothing at the end of the input. */
  convert(chunk?: Uint8Array): Uint8Array {
    if (this.#conversion) return this.#conversion(chunk ?? NOTHING, !chunk);
    const start =
      chunk && this.#start.length === 0 ? chunk : concat([this.#start, chunk ?? NOTHING]);
    const window = start.subarray(0, WINDOW);
    const mustWait = chunk && window.length < WINDOW && !isTyped(window);
    // A copy, because the caller may fill the chunk's memory again.
    this.#start = mustWait ? concat([start]) : NOTHING;
    if (mustWait) return NOTHING;
    this.#conversion = conversionFor(window);
    const mark = latin1(window).startsWith(UTF8_MARK) ? UTF8_MARK.length : 0;
    return this.#conversion(start.subarray(mark), !chunk);
  }
}

/** Text that is not UTF-8 is taken as GBK if its high bytes come in pairs, else as Western. */
export function decodeLine(bytes: Uint8Array): string {
  const text = utf8Decoder.decode(bytes);
  if (!text.includes('\ufffd') || bytes.length > WINDOW) return text;
  const raw = latin1(bytes);
  if (raw.includes('\xef\xbf\xbd')) return text;
  const isPaired = !/[\x80-\xff]/.test(raw.replace(/[\xa1-\xf7][\xa1-\xfe]/g, ''));
  return isPaired ? new TextDecoder('gbk').decode(bytes) : raw;
}

export function concat(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function latin1(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

function isTyped(window: Uint8Array): boolean {
  return TYPED_START.test(utf8Decoder.decode(window)) && !SIGNATURE.test(latin1(window));
}

function conversionFor(window: Uint8Array): Conversion {
  if (isTyped(window)) return (bytes) => bytes;
  const encoding = encodingOf(window);
  const hasUnicodeBreaks = endsLinesInUnicode(new TextDecoder(encoding).decode(window));
  if (encoding === 'utf-8' && !hasUnicodeBreaks) return (bytes) => bytes;
  const decoder = new TextDecoder(encoding);
  return (bytes, isLast) => {
    const text = decoder.decode(bytes, { stream: !isLast });
    return utf8.encode(hasUnicodeBreaks ? text.replace(UNICODE_BREAK, '\n') : text);
  };
}

/** Where they are not the usual line end, they are text, as in a cell or a JSON string. */
function endsLinesInUnicode(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(UNICODE_BREAK) > count(/\r\n?|\n/g) && !/^[[{].*["']/.test(text);
}

function encodingOf(window: Uint8Array): string {
  const raw = latin1(window);
  const zeros = [0, 0];
  window.forEach((byte, at) => (zeros[at % 2] += Number(byte === 0)));
  // Without a byte-order mark, UTF-16 shows as zeros in nearly only the even or the odd bytes.
  const leansTo = (side: number): boolean =>
    zeros[side] > window.length / 8 && zeros[side] > 8 * zeros[1 - side];
  let encoding = 'utf-8';
  if (raw.startsWith('\xff\xfe') || leansTo(1)) encoding = 'utf-16le';
  if (raw.startsWith('\xfe\xff') || leansTo(0)) encoding = 'utf-16be';

  const text = new TextDecoder(encoding).decode(window);
  const controls = text.match(CONTROL)?.length ?? 0;
  // Text may hold a stray control character or two; random bytes hold one in ten.
  const allowed = Math.min(text.length / 4, 2 + text.length / 64);
  if (SIGNATURE.test(raw) || controls > allowed) throw new PuzzleError({ code: 'binary-input' });
  return encoding;
}
