import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  batchOf,
  demand,
  digestOf,
  FOLDER,
  mebibytes,
  medians,
  MILLION,
  ms,
  report,
  reportAgainstPeers,
  ROOT,
} from './tools.js';

export const CLI = join(ROOT, 'dist/cli.js');
export const TELL_PEAK = `data:text/javascript,import { peakBytes } from "${import.meta.resolve('./peak.js')}";
  process.on("exit", () => console.error(String(peakBytes())))`;

/** A whole run of a program, from a file to a file. */
function timeProgram([program, ...args], lines) {
  const { path, digest } = batchOf(lines);
  const output = join(FOLDER, 'output');
  const files = [openSync(path), openSync(output, 'w')];
  const start = performance.now();
  const { error } = spawnSync(program, args, { stdio: [...files, 'inherit'] });
  const time = performance.now() - start;
  files.forEach((file) => closeSync(file));
  if (error) throw error;
  demand(digestOf(readFileSync(output)), digest, program);
  return time;
}

export function peerTrials(peers, lines) {
  return Object.fromEntries(
    peers.map(([name, command]) => [name, () => timeProgram(command, lines)]),
  );
}

async function peakIntoSlowPipe(lines) {
  const { path, digest } = batchOf(lines);
  const child = spawn(process.execPath, ['--import', TELL_PEAK, CLI, path]);
  const peak = once(child.stderr, 'data');
  const hash = createHash('sha256');
  for await (const chunk of child.stdout) {
    hash.update(chunk);
    await sleep(5);
  }
  demand(hash.digest('hex'), digest, 'The command');
  return Number(await peak);
}

export async function command(peers) {
  for (const lines of [5040, MILLION]) {
    const ours = () => timeProgram([process.execPath, CLI], lines);
    reportAgainstPeers(
      `The command, ${lines.toLocaleString('en')} lines`,
      await medians(5, { ours, ...peerTrials(peers, lines) }),
    );
  }
  const [small, large] = [
    await peakIntoSlowPipe(2 * MILLION),
    await peakIntoSlowPipe(20 * MILLION),
  ];
  report(
    'The command’s peak memory, 20M lines',
    mebibytes(large),
    `2M lines: ${mebibytes(small)}`,
    large / small,
  );
}

export async function tables() {
  const memory = {};
  const cold = (solver, board, positions) => () => {
    const result = JSON.parse(
      execFileSync(process.execPath, [join(import.meta.dirname, 'table.js'), solver, board]),
    );
    demand(result.positions, positions, `${solver} on ${board}`);
    memory[board] = result.bytes;
    return result.time;
  };
  const times = await medians(9, {
    map: cold('map', '3x3', 181_440),
    eight: cold('ours', '3x3', 181_440),
    ten: cold('ours', '2x5', 1_814_400),
  });
  report(
    'The `3x3` table, from cold',
    ms(times.eight),
    `\`Map\` of strings: ${ms(times.map)}`,
    times.eight / times.map,
  );
  report(
    'The `2x5` table, from cold',
    ms(times.ten),
    `\`3x3\`: ${ms(times.eight)}`,
    times.ten / times.eight,
  );
  report('The `2x5` table’s peak memory', mebibytes(memory['2x5']));
}
