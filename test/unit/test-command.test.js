import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeEach, describe, expect, it } from 'vitest';
import { CLI, cwd, run } from './command.js';

const support = (name) => pathToFileURL(resolve('test/support', name));

/** Writes a program for POJ 3221, in which `cases` and `right` are ready, and gives its command. */
function program(body) {
  const source = `
    import { spawn } from 'node:child_process';
    import { readFileSync, writeFileSync, writeSync } from 'node:fs';
    import { DIAMOND } from '${support('oracle.js')}';
    import { solverOf } from '${support('programs.js')}';
    const cases = readFileSync('/dev/stdin', 'utf8').trim().split('\\n').slice(1);
    const right = solverOf(DIAMOND, '0123456');
    const print = (answer) => console.log(cases.map(answer).join('\\n'));
    ${body}`;
  writeFileSync(join(cwd, 'program.mjs'), source);
  return ['--', 'node', 'program.mjs'];
}

function test(...args) {
  const { status, stdout } = run(['test', '--format', 'json', ...args]);
  return { status, ...JSON.parse(stdout) };
}

describe('test', () => {
  it('accepts a right program on every position, saying what it runs', () => {
    expect(run(['test', ...program('print(right.distance)')])).toEqual({
      status: 0,
      stdout: 'All 5040 answers are right.\n',
      stderr: expect.stringContaining('5040 positions, in one run'),
    });
    expect(test(...program('print((one) => right.paths(one))'))).toMatchObject({
      status: 0,
      answers: 'paths',
    });
  });

  it('diagnoses a wrong one, and prints its shallowest case ready to paste', () => {
    const limited = program(
      'print((one) => (right.distance(one) > 15 ? -1 : right.distance(one)))',
    );
    const { status, stdout } = run(['test', ...limited]);
    expect([status, stdout]).toEqual([1, expect.stringContaining('right up to distance 15')]);
    const [pasted] = /^1\n\d{7}\n$/m.exec(stdout);
    expect(run([], pasted).stdout).toBe('16\n');
  });

  it('exposes state that is left over between cases', () => {
    const stale = program('print((one, index) => right.distance(one) + (index > 0 ? 1 : 0))');
    expect(test(...stale)).toMatchObject({ status: 1, diagnosis: { code: 'stale-state' } });
    expect(run(['test', ...stale]).stdout).toMatch(
      /second case of this input:\n2\n\d{7}\n\d{7}\n$/,
    );
  });

  it('does not blame state for answers that are out of step', () => {
    const skipping = program('cases.length > 1 && cases.splice(7, 1); print(right.distance)');
    const { missing, diagnosis } = test(...skipping);
    expect([missing, diagnosis]).toEqual([1, undefined]);
  });

  it('runs a program once for each position where its judge does', () => {
    const ours = (problem) => ['--', 'node', CLI, '--problem', problem];
    expect(test('--problem', 'poj1077', '--count', '4', ...ours('poj1077'))).toMatchObject({
      status: 0,
      checked: 4,
    });
    expect(test('--problem', 'hdu1043', ...ours('hdu1043'))).toMatchObject({
      status: 0,
      checked: 100,
    });
    expect(test('--problem', 'poj1077', '--count', '3', '--', 'true')).toMatchObject({
      status: 1,
      checked: 0,
      missing: 3,
      input: expect.stringMatching(/^([1-8x] ){8}[1-8x]\n$/),
    });
  });

  it('passes arguments on as they are, with no shell', () => {
    const words = ['$HOME; echo *', '--count', '-1', ''];
    run([
      'test',
      ...program("writeFileSync('words', JSON.stringify(process.argv.slice(2)))"),
      ...words,
    ]);
    expect(JSON.parse(readFileSync(join(cwd, 'words')))).toEqual(words);
    expect(run(['test', '--', 'a.out'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('write ./a.out'),
    });
  });

  it.each([
    ['crash', 'exit status 3', 'print(right.distance); process.exitCode = 3'],
    ['crash', 'SIGKILL', "process.kill(process.pid, 'SIGKILL')"],
    [
      'output-limit',
      'MiB',
      "(function flood() { process.stdout.write('1\\n'.repeat(1e5), flood) })()",
    ],
  ])('reports a %s (%s) as such', (code, mention, body) => {
    expect(test(...program(body))).toMatchObject({
      status: 1,
      accepted: false,
      failure: { code, message: expect.stringContaining(mention) },
    });
  });

  it('finds the one position that a batch crashes on', () => {
    const fragile = program("if (cases.includes('1324506')) throw 1; print(right.distance)");
    expect(test('--distance', '10', ...fragile).input).toBe('1\n1324506\n');
  });

  it('shows the end of a crashing program’s complaints, as text', () => {
    const { stdout } = run(['test', ...program("console.error('bad \\x1b[2J'); process.exit(1)")]);
    expect(stdout).toContain('| bad \\x1b[2J');
  });
});

describe.runIf(existsSync('/proc'))('test leaves no process behind', () => {
  const idsFile = join(cwd, 'ids');
  /** Each ends by itself in the end, should the command fail to end it. */
  const family = (detached) => `
    const child = spawn('sleep', ['60'], { stdio: 'inherit', detached: ${detached} });
    child.unref();
    writeFileSync('ids', [process.pid, child.pid].join(' '));`;
  const HANG = 'setTimeout(() => {}, 60_000);';
  const ids = () => readFileSync(idsFile, 'utf8').match(/\d+/g);
  const isRunning = (id) => {
    try {
      return !/\) [ZX]/.test(readFileSync(`/proc/${id}/stat`, 'utf8'));
    } catch {
      return false;
    }
  };
  const allEnded = () => expect.poll(() => ids().map(isRunning)).toEqual([false, false]);
  beforeEach(() => rmSync(idsFile, { force: true }));

  it('when the program ends', async () => {
    expect(test(...program(`${family(false)} print(right.distance)`)).status).toBe(0);
    await allEnded();
  });

  it('after a time-out, having shown progress', async () => {
    const hanging = program(`${family(true)} console.log(0); ${HANG}`);
    const { status, stdout, stderr } = run(['test', '--timeout', '3', ...hanging]);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^Time-out.* 3 s/)]);
    expect(stderr).toContain('of 5040 answered');
    await allEnded();
  });

  it.each(['SIGINT', 'SIGTERM'])('after %s', async (signal) => {
    const command = spawn('node', [CLI, 'test', ...program(family(true) + HANG)], { cwd });
    await expect.poll(ids, { timeout: 9000 }).toHaveLength(2);
    command.kill(signal);
    expect(await once(command, 'exit')).toEqual([null, signal]);
    await allEnded();
  });
});
