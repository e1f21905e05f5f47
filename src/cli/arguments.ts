import { parseArgs } from 'node:util';
import { FORMATS, type Format } from '../batch/rows.js';
import { readTestSet, type TestSet } from '../batch/write/test-set.js';
import { parseBoard } from '../core/board.js';
import { requireGrid } from '../core/letters.js';
import { readNumber } from '../core/numbers.js';
import { badOption, oneOf } from '../core/problem.js';
import { parsePuzzle, type Puzzle } from '../core/puzzle.js';
import { ANSWER_KINDS } from '../judge/answers.js';
import type { Rules } from '../judge/check.js';
import {
  PROBLEM_NAMES,
  problemNameOf,
  PROBLEMS,
  rulesOf,
  type JudgeProblem,
} from '../judge/problems.js';
import { generatedLayoutOf } from '../judge/sample.js';
import { UsageError } from './io.js';

/** A batch to read. */
export interface BatchFile {
  path: string;
  column?: string;
}

export interface Judging {
  rules: Rules;
  asJson: boolean;
}

export interface Testing extends Judging {
  program: string[];
  seconds: number;
  set: TestSet;
  isAll: boolean;
  isOneARun: boolean;
}

export type Request =
  | { command: 'help' }
  | { command: 'version' }
  | { command: 'solve'; puzzle: Puzzle; input: BatchFile; format: Format }
  | { command: 'generate'; puzzle: Puzzle; set: TestSet }
  | { command: 'draw'; puzzle: Puzzle; position: string; withPath: boolean }
  | ({ command: 'check'; puzzle: Puzzle; input: BatchFile; output: string } & Judging)
  | ({ command: 'test'; puzzle: Puzzle } & Testing);

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  board: { type: 'string' },
  goal: { type: 'string' },
  problem: { type: 'string' },
  format: { type: 'string' },
  column: { type: 'string' },
  all: { type: 'boolean' },
  count: { type: 'string' },
  distance: { type: 'string' },
  solvable: { type: 'boolean' },
  seed: { type: 'string' },
  answers: { type: 'string' },
  timeout: { type: 'string' },
  path: { type: 'boolean' },
} as const;

type Values = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

const PUZZLE_OPTIONS = ['board', 'goal', 'problem'];
const SET_OPTIONS = ['all', 'count', 'distance', 'solvable', 'seed'];
const OWN_OPTIONS = {
  solve: ['format', 'column'],
  generate: SET_OPTIONS,
  check: ['format', 'column', 'answers'],
  test: ['format', 'answers', 'timeout', ...SET_OPTIONS],
  draw: ['path'],
};
const NAMED_COMMANDS = ['generate', 'check', 'test', 'draw'] as const;

const DEFAULT_SECONDS = 10;
/** A timer cannot wait much longer. */
const MOST_SECONDS = 1_000_000;

/** Throws on any wrong usage, before any input is read. */
export function parseArguments(args: string[]): Request {
  const { values, positionals } = parseArgs({
    args: attachNegatives(args),
    options: OPTIONS,
    allowPositionals: true,
  });
  if (values.help) return { command: 'help' };
  if (values.version) return { command: 'version' };

  const command = NAMED_COMMANDS.find((name) => name === positionals[0]) ?? 'solve';
  const words = command === 'solve' ? positionals : positionals.slice(1);
  const allowed = [...PUZZLE_OPTIONS, ...OWN_OPTIONS[command]];
  const misplaced = Object.keys(values).find((name) => !allowed.includes(name));
  if (misplaced) throw new UsageError(`--${misplaced} does not apply when you ${command}.`);
  const problem = values.problem === undefined ? undefined : problemNamed(values.problem);
  const puzzle = puzzleOf(values, problem);

  switch (command) {
    case 'solve': {
      if (words.length > 1) throw new UsageError('Give one file at most.');
      const usual = problem?.answers === 'udlr' ? 'udlr' : 'judge';
      const format = oneOf('--format', values.format ?? usual, FORMATS);
      return { command, puzzle, input: { path: words[0] ?? '-', column: values.column }, format };
    }
    case 'generate': {
      if (words.length > 0) {
        throw new UsageError('generate takes no file; it writes to standard output.');
      }
      const set = setOf(values, problem);
      if (values.all || set.count !== undefined) return { command, puzzle, set };
      if (problem?.isOneARun) return { command, puzzle, set: { ...set, count: 1 } };
      throw new UsageError('generate needs either --all or --count.');
    }
    case 'check': {
      const [path, output] = words;
      if (words.length !== 2) throw new UsageError('check needs two files: INPUT and OUTPUT.');
      if (path === '-' && output === '-') {
        throw new UsageError('Only one file can be standard input.');
      }
      const input = { path, column: values.column };
      return { command, puzzle, input, output, ...judgingOf(values, puzzle, problem) };
    }
    case 'draw':
      if (words.length === 0) throw new UsageError('draw needs a position, such as 1324506.');
      return { command, puzzle, position: words.join(' '), withPath: values.path ?? false };
    case 'test':
      if (!words[0]) throw new UsageError('test needs a program: diamond-puzzle test -- ./a.out');
      return {
        command,
        puzzle,
        program: words,
        seconds: secondsOf(values),
        set: setOf(values, problem),
        isAll: values.all ?? false,
        isOneARun: problem?.isOneARun ?? false,
        ...judgingOf(values, puzzle, problem),
      };
  }
}

function problemNamed(typed: string): JudgeProblem {
  return PROBLEMS[oneOf('--problem', problemNameOf(typed) ?? typed, PROBLEM_NAMES)];
}

function puzzleOf(values: Values, problem?: JudgeProblem): Puzzle {
  if (!problem) return parsePuzzle(values);
  const { title, board, goal } = problem;
  const puzzle = parsePuzzle(problem);
  const isSameBoard = parseBoard(values.board ?? board).name === board;
  if (isSameBoard && parsePuzzle({ board, goal: values.goal ?? goal }).goal === goal) return puzzle;
  throw new UsageError(
    `${title} is on ${board}, with the goal ${goal}. Leave out --board and --goal.`,
  );
}

function setOf(values: Values, problem?: JudgeProblem): TestSet {
  if (values.all && values.count !== undefined) {
    throw new UsageError('Give either --all or --count, not both.');
  }
  if (values.all && values.seed !== undefined) throw new UsageError('--seed goes with --count.');
  const solvable = values.solvable ?? problem?.isAlwaysSolvable;
  return readTestSet({ ...values, solvable, layout: problem && generatedLayoutOf(problem) });
}

function judgingOf(values: Values, puzzle: Puzzle, problem?: JudgeProblem): Judging {
  const typed = values.answers ?? problem?.answers;
  const answers = typed === undefined ? undefined : oneOf('--answers', typed, ANSWER_KINDS);
  if (answers === 'udlr') requireGrid(puzzle.board);
  return {
    rules: rulesOf(problem, answers),
    asJson: oneOf('--format', values.format ?? 'text', ['text', 'json']) === 'json',
  };
}

function secondsOf({ timeout }: Values): number {
  const seconds = readNumber(timeout ?? DEFAULT_SECONDS);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw badOption('--timeout', timeout, 'seconds, such as 2 or 0.5');
}

/** `parseArgs` would take the -1 of `--distance -1` for an option. What follows `--` is not ours. */
function attachNegatives(args: string[]): string[] {
  const ours = args.includes('--') ? args.indexOf('--') : args.length;
  const isValue = (index: number): boolean =>
    index < ours && /^-\d/.test(args[index]) && /^--\w+$/.test(args[index - 1] ?? '');
  return args.flatMap((arg, index) => {
    if (isValue(index)) return [];
    return isValue(index + 1) ? `${arg}=${args[index + 1]}` : arg;
  });
}
