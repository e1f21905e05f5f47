import { fstatSync } from 'node:fs';
import { BYTE_ORDER_MARK, needsMark } from '../batch/write/mark.js';
import { complain, write } from './io.js';

/** More than the million rows that Excel can open. */
const MOST_HELD = 64 * 2 ** 20;
/** An input that pauses this long may be waiting for its answers. */
const PAUSE_MS = 250;

/**
 * Writes CSV to a file or a pipe. A byte-order mark must come first, but any row may be the one that
 * needs it, so rows are held back until that is known or somebody may be waiting for them.
 */
export class CsvOutput {
  readonly #mayBeAwaited: boolean;
  #held?: Uint8Array[] = [];
  #heldBytes = 0;
  #isSettled = false;
  #pause?: NodeJS.Timeout;
  #released = Promise.resolve(true);

  constructor(isInputOnDisk: boolean) {
    this.#mayBeAwaited = !isInputOnDisk && !fstatSync(1).isFile();
  }

  /** Resolves to false once the reader has left. */
  async write(bytes: Uint8Array): Promise<boolean> {
    const isFirstToNeedMark = !this.#isSettled && needsMark(bytes);
    this.#isSettled ||= isFirstToNeedMark;
    if (!this.#held) {
      if (isFirstToNeedMark) {
        complain('notice: This CSV has no byte-order mark. In Excel, import it as UTF-8.');
      }
      return (await this.#released) && write(bytes);
    }

    this.#held.push(bytes);
    this.#heldBytes += bytes.length;
    if (isFirstToNeedMark) this.#held.unshift(Buffer.from(BYTE_ORDER_MARK));
    if (isFirstToNeedMark || this.#heldBytes > MOST_HELD) return this.release();
    if (this.#mayBeAwaited && this.#heldBytes > 0) {
      clearTimeout(this.#pause);
      // A failure is met again by whoever next waits for the release.
      this.#pause = setTimeout(() => void this.release().catch(() => undefined), PAUSE_MS);
    }
    return true;
  }

  /** Writes what is held, and holds nothing from then on. */
  release(): Promise<boolean> {
    clearTimeout(this.#pause);
    if (this.#held) this.#released = writeAll(this.#held);
    this.#held = undefined;
    return this.#released;
  }
}

async function writeAll(chunks: Uint8Array[]): Promise<boolean> {
  for (const chunk of chunks) if (!(await write(chunk))) return false;
  return true;
}
