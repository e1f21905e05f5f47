import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { judgeInput, judgeOutput } from '../support/oracle.js';

export const ROOT = join(import.meta.dirname, '../..');
export const FOLDER = mkdtempSync(join(tmpdir(), 'diamond-bench-'));
process.on('exit', () => rmSync(FOLDER, { recursive: true }));

export const MILLION = 1_000_000;
export const digestOf = (data) => createHash('sha256').update(data).digest('hex');
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const mebibytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

const batches = new Map();

/** An input file of so many lines, and the digest of its right output by the plain search. */
export function batchOf(lines) {
  if (!batches.has(lines)) {
    const unit = judgeInput(Math.min(lines, MILLION));
    const repeats = Math.ceil(lines / MILLION);
    const name = `${lines}.txt`;
    writeFileSync(
      join(FOLDER, name),
      `${lines}\n${unit.slice(unit.indexOf('\n') + 1).repeat(repeats)}`,
    );
    batches.set(lines, {
      name,
      path: join(FOLDER, name),
      digest: digestOf(judgeOutput(unit).repeat(repeats)),
    });
  }
  return batches.get(lines);
}

export function demand(actual, expected, who) {
  if (actual !== expected)
    throw new Error(`${who} gave a wrong output: ${actual}, not ${expected}.`);
}

/** Runs the trials in turn, round after round, so that a slow spell hits them alike. */
export async function medians(rounds, trials) {
  const results = Object.keys(trials).map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, trial] of Object.values(trials).entries())
      results[index].push(await trial());
  }
  return Object.fromEntries(
    Object.keys(trials).map((name, index) => [name, median(results[index])]),
  );
}

export function report(work, ours, peer = '', ratio) {
  console.log(`| ${work} | ${ours} | ${peer} | ${ratio ? `${ratio.toPrecision(3)}×` : ''} |`);
}

/** One line for each peer, with our time over its time. */
export function reportAgainstPeers(work, { ours, ...peers }) {
  if (Object.keys(peers).length === 0) report(work, ms(ours));
  for (const [name, time] of Object.entries(peers))
    report(work, ms(ours), `${name}: ${ms(time)}`, ours / time);
}
