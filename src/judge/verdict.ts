import type { Solution } from '../core/table.js';
import type { Answer, AnswerKind, ExtraLine } from './answers.js';
import type { Audit } from './audit.js';
import type { Diagnosis } from './diagnosis/diagnose.js';
import type { Flaw } from './grade.js';
import type { Obstruction } from './output.js';
import type { Pattern } from './pattern.js';

/** One answer beside ours. */
export interface MarkedCase extends Solution {
  /** The line of the input. */
  line: number;
  /** Cut short, if it is long. */
  answer: Answer;
  isRight: boolean;
  flaw?: Flaw;
  /** If the answer is a path, the tiles that it slides before any illegal move. */
  played?: number[];
}

/** How an output's lines matched the input's rows. */
export interface Pairing {
  /** Invalid rows. Each uses up an answer, which is not judged. */
  skipped: number;
  missing: number;
  firstMissing?: { line: number; position: string };
  extra: number;
  firstExtra?: ExtraLine;
  /** Nothing from this line of the output on was compared. */
  unread?: { cause: Obstruction; line: number };
}

export interface Verdict extends Pairing {
  answers: AnswerKind;
  checked: number;
  wrong: number;
  /** Paths that solve their position in more moves than it needs, whether wrong or not. */
  longer: number;
  firstLonger?: MarkedCase;
  /** The first hundred. */
  wrongCases: MarkedCase[];
  /** The wrong case nearest the goal, which is the easiest to trace by hand. */
  shallowest?: MarkedCase;
  /** Lines are missing because answers are printed with nothing between them. */
  isFused: boolean;
  /** One line is missing for each unsolvable position. */
  omitsUnsolvable: boolean;
  pattern?: Pattern;
  diagnosis?: Diagnosis;
  audit?: Audit;
}

export function isInStep({ missing, extra, unread }: Pairing): boolean {
  return missing + extra === 0 && !unread;
}

export function isAccepted(verdict: Verdict): boolean {
  const { wrong, checked, skipped } = verdict;
  return wrong === 0 && isInStep(verdict) && (checked > 0 || skipped === 0);
}
