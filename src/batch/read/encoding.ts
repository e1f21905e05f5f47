import { PuzzleError } from '../../core/problem.js';

const WINDOW = 1024;
const NOTHING = new Uint8Array();
/** PDF, PNG, GIF, JPEG, ZIP (so also xlsx and docx), gzip, ELF, older Office files, and RTF. */
const SIGNATURE =
  /^(%PDF-|\x89PNG|GIF8[79]a|\xff\xd8\xff|PK\x03|\x1f\x8b|\x7fELF|\xd0\xcf\x11|\{\\rtf)/;
const CONTROL = /[\0-\x03\x05-\x08\x0e-\x19\x1c-\x1f]/g;
/** A first line that settles the matter, so that typed input is answered without waiting. */
const PLAIN_START = /^\+?\d[\d ,x_]{0,80}[\r\n]/;

export const utf8 = new TextEncoder();
const utf8Decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Judges an input by its first bytes, refuses a binary one, and hands the rest on as UTF-8. */
export class Transcoder {
  #start: Uint8Array | undefined = NOTHING;
  #utf16?: InstanceType<typeof TextDecoder>;

  /** Takes the next chunk, or nothing at the end of the input. */
  convert(chunk?: Uint8Array): Uint8Array {
    let bytes = chunk ?? NOTHING;
    if (this.#start) {
      if (this.#start.length > 0) bytes = concat([this.#start, bytes]);
      const window = bytes.subarray(0, WINDOW);
      if (!PLAIN_START.test(latin1(window))) {
        if (chunk && window.length < WINDOW) {
          this.#start = concat([window]);
          return NOTHING;
        }
        const encoding = encodingOf(window);
        if (encoding !== 'utf-8') this.#utf16 = new TextDecoder(encoding);
      }
      this.#start = undefined;
    }
    return this.#utf16 ? utf8.encode(this.#utf16.decode(bytes, { stream: !!chunk })) : bytes;
  }
}

/** A line that is not UTF-8 is taken as GBK if its high bytes come in pairs, else as Western. */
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
