import { parseArgs } from 'node:util';
import { readTestSet, type TestSet } from '../batch/write/generate.js';
import { FORMATS, type Format } from '../batch/rows.js';
import { oneOf } from '../core/problem.js';
import { parsePuzzle, type Puzzle } from '../core/puzzle.js';
import { UsageError } from './io.js';

export type Request =
  | { command: 'help' }
  | { command: 'version' }
  | { command: 'solve'; puzzle: Puzzle; file: string; format: Format; column?: string }
  | { command: 'generate'; puzzle: Puzzle; set: TestSet }
  | { command: 'check'; puzzle: Puzzle; input: string; output: string; column?: string };

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  board: { type: 'string' },
  goal: { type: 'string' },
  format: { type: 'string' },
  column: { type: 'string' },
  all: { type: 'boolean' },
  count: { type: 'string' },
  distance: { type: 'string' },
  seed: { type: 'string' },
} as const;

const OWN_OPTIONS = {
  solve: ['format', 'column'],
  generate: ['all', 'count', 'distance', 'seed'],
  check: ['column'],
};

/** Throws on any wrong usage, before any input is read. */
export function parseArguments(args: string[]): Request {
  const { values, positionals } = parseArgs({
    args: attachNegatives(args),
    options: OPTIONS,
    allowPositionals: true,
  });
  if (values.help) return { command: 'help' };
  if (values.version) return { command: 'version' };

  const [word] = positionals;
  const command = word === 'generate' || word === 'check' ? word : 'solve';
  const files = command === 'solve' ? positionals : positionals.slice(1);
  const allowed = ['board', 'goal', ...OWN_OPTIONS[command]];
  const misplaced = Object.keys(values).find((name) => !allowed.includes(name));
  if (misplaced) throw new UsageError(`--${misplaced} does not apply when you ${command}.`);
  const puzzle = parsePuzzle(values);

  if (command === 'solve') {
    if (files.length > 1) throw new UsageError('Give one file at most.');
    const format = oneOf('--format', values.format ?? 'judge', FORMATS);
    return { command, puzzle, file: files[0] ?? '-', format, column: values.column };
  }
  if (command === 'check') {
    const [input, output] = files;
    if (files.length !== 2) throw new UsageError('check needs two files: INPUT and OUTPUT.');
    if (input === '-' && output === '-')
      throw new UsageError('Only one file can be standard input.');
    return { command, puzzle, input, output, column: values.column };
  }
  if (files.length > 0)
    throw new UsageError('generate takes no file; it writes to standard output.');
  if (!!values.all === (values.count !== undefined)) {
    throw new UsageError('generate needs either --all or --count.');
  }
  if (values.all && values.seed !== undefined) throw new UsageError('--seed goes with --count.');
  return { command, puzzle, set: readTestSet(values) };
}

/** `parseArgs` would take the -1 of `--distance -1` for an option. */
function attachNegatives(args: string[]): string[] {
  const isValue = (index: number): boolean =>
    /^-\d/.test(args[index] ?? '') && /^--\w+$/.test(args[index - 1] ?? '');
  return args.flatMap((arg, index) => {
    if (isValue(index)) return [];
    return isValue(index + 1) ? `${arg}=${args[index + 1]}` : arg;
  });
}
