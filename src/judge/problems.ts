import type { Layout } from '../batch/write/test-set.js';
import { oneOf } from '../core/problem.js';
import type { AnswerKind } from './answers.js';

/** A problem as an online judge sets it. */
export interface JudgeProblem {
  title: string;
  board: string;
  goal: string;
  layout: Layout;
  answers: AnswerKind;
  /** The judge starts the program afresh for each position. */
  isOneARun?: boolean;
  isAlwaysSolvable?: boolean;
  /** Any path that solves the position will do. */
  acceptsLonger?: boolean;
}

const EIGHT = {
  board: '3x3',
  goal: '123456780',
  layout: 'spaced',
  answers: 'udlr',
  acceptsLonger: true,
} as const;

const PROBLEM_NAMES = ['poj3221', 'poj1077', 'hdu1043', 'p1379'] as const;

export const PROBLEMS: Record<(typeof PROBLEM_NAMES)[number], JudgeProblem> = {
  poj3221: {
    title: 'POJ 3221',
    board: 'diamond',
    goal: '0123456',
    layout: 'counted',
    answers: 'distance',
  },
  poj1077: { title: 'POJ 1077', ...EIGHT, isOneARun: true },
  hdu1043: { title: 'HDU 1043', ...EIGHT },
  p1379: {
    title: 'Luogu P1379',
    board: '3x3',
    goal: '123804765',
    layout: 'bare',
    answers: 'distance',
    isOneARun: true,
    isAlwaysSolvable: true,
  },
};

export function problemNamed(name: string): JudgeProblem {
  return PROBLEMS[oneOf('--problem', name.toLowerCase(), PROBLEM_NAMES)];
}
