import { utf8 } from '../src/batch/encoding.js';
import { PuzzleError } from '../src/core/problem.js';
import type { Progress } from './protocol.js';

export type Input = string | Blob;

export const LARGEST_INPUT = 256 * 2 ** 20;
const CHUNK = 2 ** 20;

export function sizeOf(input: Input): number {
  return typeof input === 'string' ? input.length : input.size;
}

export function checkSize(size: number): void {
  if (size > LARGEST_INPUT) throw new PuzzleError({ code: 'input-too-large' });
}

/** A string or a blob as chunks of bytes, and how far the reading has come. */
export class Source implements AsyncIterable<Uint8Array> {
  readonly #input: Input;
  #done = 0;

  constructor(input: Input) {
    checkSize(sizeOf(input));
    this.#input = input;
  }

  get progress(): Progress {
    return { phase: 'read', done: this.#done, total: sizeOf(this.#input) };
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    const input = this.#input;
    yield* typeof input === 'string' ? this.#encode(input) : this.#read(input);
  }

  *#encode(text: string): Generator<Uint8Array> {
    const buffer = new Uint8Array(Math.min(CHUNK, 3 * text.length));
    for (let bytes = 0; this.#done < text.length;) {
      // One more than can fit, so that the cut never falls inside a surrogate pair.
      const next = text.slice(this.#done, this.#done + CHUNK + 1);
      const { read, written } = utf8.encodeInto(next, buffer);
      checkSize((bytes += written));
      yield buffer.subarray(0, written);
      this.#done += read;
    }
  }

  async *#read(blob: Blob): AsyncGenerator<Uint8Array> {
    const fetchFrom = (start: number): Promise<ArrayBuffer | undefined> =>
      blob
        .slice(start, start + CHUNK)
        .arrayBuffer()
        .catch(() => undefined);
    // The next chunk is on its way while this one is parsed.
    for (let coming = fetchFrom(0); this.#done < blob.size;) {
      const buffer = await coming;
      if (!buffer?.byteLength) throw new PuzzleError({ code: 'unreadable-input' });
      coming = fetchFrom(this.#done + buffer.byteLength);
      yield new Uint8Array(buffer);
      this.#done += buffer.byteLength;
    }
  }
}
