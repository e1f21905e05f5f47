import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemMessageOf, UsageError } from '../io.js';
import { endFamily } from './processes.js';

/** Why a run does not count, whatever it printed. */
export interface Failure {
  code: 'crash' | 'timeout' | 'output-limit';
  message: string;
}

export interface Run {
  output: Buffer[];
  /** The end of what it wrote to standard error. */
  stderr: string;
  failure?: Failure;
}

export interface Limits {
  seconds: number;
  mebibytes: number;
}

const STDERR_KEPT = 2000;
/** How long the pipes of a program that has ended may stay open, held by a process that got away. */
const DRAIN_MS = 1000;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Runs a program once, without a shell. Nothing that it starts outlives the run. */
export async function runProgram(
  program: string[],
  input: Uint8Array,
  limits: Limits,
  onOutput?: (chunk: Buffer) => void,
): Promise<Run> {
  let child: ChildProcess | undefined;
  const end = (): void => void (child?.pid && endFamily(child.pid));
  // The program is in a session of its own, so Ctrl-C reaches only us.
  const endAndDie = (signal: NodeJS.Signals): void => {
    end();
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, endAndDie);
  try {
    child = start(program, input);
    await once(child, 'spawn').catch((error) => {
      throw new UsageError(
        `Cannot run ${program[0]}: ${systemMessageOf(error)}.${hintFor(program[0])}`,
      );
    });
    return await watch(child, limits, end, onOutput);
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, endAndDie);
  }
}

/** The input is a file, as on a judge: a program cannot open /dev/stdin on one of Node's pipes. */
function start([command, ...args]: string[], input: Uint8Array): ChildProcess {
  const folder = mkdtempSync(join(tmpdir(), 'diamond-puzzle-'));
  writeFileSync(join(folder, 'input'), input);
  const file = openSync(join(folder, 'input'), 'r');
  try {
    const detached = process.platform !== 'win32';
    return spawn(command, args, { stdio: [file, 'pipe', 'pipe'], detached });
  } catch (error) {
    throw new UsageError(`Cannot run ${command}: ${systemMessageOf(error)}.`);
  } finally {
    closeSync(file);
    rmSync(folder, { recursive: true, force: true });
  }
}

function hintFor(command: string): string {
  if (command.includes(' ')) return ' There is no shell, so give its arguments as separate words.';
  return /[/\\]/.test(command) ? '' : ` If it is in this folder, write ./${command}.`;
}

async function watch(
  child: ChildProcess,
  { seconds, mebibytes }: Limits,
  end: () => void,
  onOutput?: (chunk: Buffer) => void,
): Promise<Run> {
  const run: Run = { output: [], stderr: '' };
  const stop = (code: Failure['code'], message: string): void => {
    run.failure ??= { code, message };
    end();
  };
  const timer = setTimeout(() => {
    stop(
      'timeout',
      `Time-out: the program was still running after ${seconds} s. See --timeout and --count.`,
    );
  }, seconds * 1000);

  let bytes = 0;
  child.stdout!.on('data', (chunk: Buffer) => {
    if (run.failure) return;
    run.output.push(chunk);
    onOutput?.(chunk);
    if ((bytes += chunk.length) <= mebibytes * 2 ** 20) return;
    stop('output-limit', `Endless output: the program was stopped after ${mebibytes} MiB.`);
  });
  child.stderr!.setEncoding('utf8').on('data', (text: string) => {
    run.stderr = (run.stderr + text).slice(-STDERR_KEPT);
  });

  const closed = once(child, 'close');
  const [status, signal] = (await once(child, 'exit')) as [number | null, string | null];
  clearTimeout(timer);
  end();
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  child.stdout!.destroy();
  child.stderr!.destroy();
  if (status !== 0) {
    const how = signal ? `was killed by ${signal}` : `ended with exit status ${status}`;
    run.failure ??= { code: 'crash', message: `Crash: the program ${how}.` };
  }
  return run;
}
