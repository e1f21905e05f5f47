import { open, read } from 'node:fs';
import { getSystemErrorMap, promisify } from 'node:util';

/** Wrong usage, or a file that cannot be read or written. */
export class UsageError extends Error {}

const CHUNK = 2 ** 18;

/** Reads a file, or standard input for `-`, into one buffer, so that memory stays flat. */
export async function* readChunks(path: string): AsyncGenerator<Uint8Array, void> {
  const buffer = new Uint8Array(CHUNK);
  try {
    const file = path === '-' ? 0 : await promisify(open)(path, 'r');
    for (;;) {
      const { bytesRead } = await promisify(read)(file, buffer, 0, CHUNK, null);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A non-blocking standard input has to be waited for, which its stream knows how to do.
    if (code === 'EAGAIN' && path === '-') yield* process.stdin as AsyncIterable<Uint8Array>;
    // Windows reports the end of a pipe as an error.
    else if (code !== 'EOF') throw new UsageError(`Cannot read ${path}: ${reasonFor(error)}.`);
  }
}

/** Resolves once the data has left, so that a slow reader holds back the work. */
export function write(data: Uint8Array | string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(data, (error) => error || resolve()));
}

export function complain(message: string): void {
  process.stderr.write(`diamond-puzzle: ${printable(message)}\n`);
}

/** Keeps control characters in a user's text from acting on the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\t)\p{Cc}/gu, (control) => {
    return `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`;
  });
}

/** A closed pipe means that the reader has all it wants; any other failure is reported. */
export function exitWhenOutputFails(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    complain(`Cannot write the output: ${reasonFor(error)}.`);
    process.exit(2);
  });
}

function reasonFor(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
