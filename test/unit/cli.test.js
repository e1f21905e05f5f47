import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { SAMPLE } from '../support/oracle.js';
import { readCase } from './helpers.js';

const CLI = resolve('dist/cli.js');
const cwd = mkdtempSync(join(tmpdir(), 'diamond-cli-'));
writeFileSync(join(cwd, 'in.txt'), SAMPLE);
afterAll(() => rmSync(cwd, { recursive: true }));

function run(args, input = '') {
  const { status, stdout, stderr } = spawnSync('node', [CLI, ...args], {
    input,
    cwd,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

describe('the command', () => {
  it('answers a file or standard input, and says nothing else', () => {
    const quiet = { status: 0, stdout: '10\n-1\n0\n', stderr: '' };
    expect(run(['in.txt'])).toEqual(quiet);
    expect(run([], SAMPLE)).toEqual(quiet);
    expect(run(['-'], SAMPLE)).toEqual(quiet);
  });

  it('answers everything that it generates', () => {
    expect(run([], run(['generate', '--all']).stdout).stdout).toBe(readCase('all.out'));
    const unsolvable = run(['generate', '--count', '2', '--distance', '-1', '--board', '2x3']);
    expect(run(['--board', '2x3'], unsolvable.stdout).stdout).toBe('-1\n-1\n');
  });

  it('takes a format, a board and a goal', () => {
    expect(run(['--board', '3x3'], '2 3 4 1 5 x 7 6 8').stdout).toBe('19\n');
    expect(run(['--goal', '2103456', '--format', 'paths'], '0123456').stdout).toBe('1 2\n');
  });

  it('exits 0 on a notice and 1 on bad input', () => {
    expect(run([], `Title\n${SAMPLE}`)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Title'),
    });
    const bad = run([], '1324506\n\x07\x1b]0;x\n0123456');
    expect(bad).toMatchObject({ status: 1, stdout: '10\ninvalid\n0\n' });
    expect(bad.stderr).toContain('Line 2: “\\x07\\x1b]0;x”');
    expect(run(['--format', 'csv'], Buffer.alloc(99))).toMatchObject({ status: 1, stdout: '' });
  });

  it.each([
    ['--format xml', 'judge | paths'],
    ['--colour', '--colour'],
    ['--board 4x4', '16'],
    ['--board 0-1,1', 'not a side'],
    ['--goal 123', 'goal'],
    ['missing.txt', 'missing.txt: no such file'],
    ['.', 'directory'],
    ['a b', 'one file'],
    ['--count 3', '--count'],
    ['generate', '--all or --count'],
    ['generate --count 1.5', 'count cannot be “1.5”'],
    ['generate --count 1 --distance 21', '20'],
    ['check in.txt', 'two files'],
    ['check in.txt missing.txt', 'missing.txt'],
  ])('exits 2 on %s', (args, mention) => {
    expect(run(args.split(' '))).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(mention),
    });
  });

  it('prints its help and version', () => {
    expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage:') });
    expect(run(['--version']).stdout).toBe(`${JSON.parse(readFileSync('package.json')).version}\n`);
  });

  it('checks an output', () => {
    expect(run(['check', 'in.txt', '-'], '10\n-1\n0\n')).toMatchObject({
      status: 0,
      stdout: 'All 3 answers are right.\n',
    });
    const { status, stdout } = run(['check', 'in.txt', '-'], '-1\n17\n0\n');
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /2 of 3 answers differ[^]*centre[^]*line 2, 1324506[^]*6 1 2 3 1 6 5 4 3 2/,
    );
  });

  it('answers each line before the input ends', async () => {
    const child = spawn('node', [CLI]);
    child.stdin.write('2\n1324506\n');
    expect(String(await once(child.stdout, 'data'))).toBe('10\n');
    child.stdin.end('0123456\n');
    expect(await once(child, 'close')).toEqual([0, null]);
  });

  it('is quiet when its pipe closes', async () => {
    const child = spawn('node', [CLI, 'generate', '--count', '999999999']);
    let complaints = '';
    child.stderr.on('data', (data) => (complaints += data));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([await once(child, 'close'), complaints]).toEqual([[0, null], '']);
  });
});
