import { concat } from '../../batch/read/encoding.js';
import { LF } from '../../batch/read/input.js';
import { poolOf } from '../../batch/write/generate.js';
import type { DistanceTable } from '../../core/table.js';
import { Checker, type Rules } from '../../judge/check.js';
import type { Rows } from '../../judge/pair.js';
import { chooseTests, writeTests } from '../../judge/tests.js';
import type { Verdict } from '../../judge/verdict.js';
import type { Testing } from '../arguments.js';
import { finish } from '../io.js';
import { Progress } from './progress.js';
import { runProgram, type Failure, type Run } from './run.js';

/** The run that ended a test, with its positions and the end of its standard error. */
export type FailedRun = Failure & { ranks: number[]; stderr: string };

export interface Outcome {
  verdict: Verdict;
  failed?: FailedRun;
}

/** Output beyond this is endless: room for depth-first paths, and for a shortest one to each case. */
const LEAST_OUTPUT_MIB = 64;
const BYTES_A_CASE = 128;

/** Runs one program on positions, as its judge would. */
export class Tester {
  constructor(
    readonly table: DistanceTable,
    readonly testing: Testing,
  ) {}

  choosePositions(): number[] {
    const { set, isAll, isOneARun, rules } = this.testing;
    if (isAll) return [...poolOf(this.table, set)];
    return chooseTests(this.table, set, { isOneARun, answers: rules.answers });
  }

  inputOf(ranks: number[]): Uint8Array {
    return concat([...writeTests(this.table, ranks, this.testing.set.layout)]);
  }

  run(ranks: number[], onOutput?: (chunk: Buffer) => void): Promise<Run> {
    const { program, seconds } = this.testing;
    const needed = Math.ceil((ranks.length * BYTES_A_CASE) / 2 ** 20);
    const mebibytes = Math.max(LEAST_OUTPUT_MIB, needed);
    return runProgram(program, this.inputOf(ranks), { seconds, mebibytes }, onOutput);
  }

  /** Stops at the first run that fails. */
  async test(ranks: number[], rules: Rules = this.testing.rules): Promise<Outcome> {
    const { isOneARun, set } = this.testing;
    const checker = new Checker(this.table, rules);
    const progress = new Progress(ranks.length);
    const countLines = (chunk: Buffer): void => {
      if (isOneARun) return;
      for (let at = -1; (at = chunk.indexOf(LF, at + 1)) >= 0;) progress.done++;
    };
    let line = !set.layout || set.layout.beforeCount !== undefined ? 2 : 1;
    let failed: FailedRun | undefined;
    try {
      for (const batch of isOneARun ? ranks.map((rank) => [rank]) : [ranks]) {
        const run = await this.run(batch, countLines);
        failed = run.failure && { ...run.failure, ranks: batch, stderr: run.stderr };
        const output = failed ? soundPartOf(run.output, failed) : run.output;
        await finish(checker.addRun(rowsOf(batch, line), output, { isCutShort: !!failed }));
        if (failed) break;
        line += batch.length;
        progress.done++;
      }
    } finally {
      progress.stop();
    }
    return { verdict: await finish(checker.conclude()), failed };
  }
}

/** The whole lines that a program printed before it failed. A flood has no answers worth reading. */
function soundPartOf(output: Buffer[], { code }: Failure): Buffer[] {
  if (code === 'output-limit') return [];
  const bytes = Buffer.concat(output);
  return [bytes.subarray(0, bytes.lastIndexOf(LF) + 1)];
}

async function* rowsOf(ranks: number[], firstLine: number): AsyncGenerator<Rows, void> {
  const lines = Float64Array.from(ranks, (_, index) => firstLine + index);
  yield { ranks: Int32Array.from(ranks), lines, length: ranks.length };
}
