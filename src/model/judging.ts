import type { AnswerKind } from '../judge/answers.js';
import type { Rules } from '../judge/check.js';
import type { Comparison } from '../judge/comparison.js';
import type { BatchQuestion } from './batch-question.js';

/** All that a comparison depends on. It is the same object for as long as it means the same. */
export interface Submission {
  readonly question: BatchQuestion;
  readonly output: string | Blob;
  readonly rules: Rules;
}

/** The reader's own output as it stands before the judge, and what the judge made of it. */
export class JudgeState {
  /** What the reader says the output holds. If absent, the problem or the output tells. */
  answers?: AnswerKind;
  /** Absent while there is no input or no output. */
  submission?: Submission;
  /** Only ever the submission's own. */
  comparison?: Comparison;

  /** Returns whether that is any different from before. */
  submit(question: BatchQuestion | undefined, output: string | Blob, rules: Rules): boolean {
    const old = this.submission;
    const next = question && output !== '' ? { question, output, rules } : undefined;
    const isSame =
      old?.question === next?.question &&
      old?.output === next?.output &&
      old?.rules.answers === next?.rules.answers &&
      old?.rules.acceptsLonger === next?.rules.acceptsLonger;
    if (isSame) return false;
    this.submission = next;
    this.comparison = undefined;
    return true;
  }
}
