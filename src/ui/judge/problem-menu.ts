import type { TemplateResult } from 'lit';
import { PROBLEMS, type JudgeProblem } from '../../judge/problems.js';
import type { BatchState } from '../../model/batch.js';
import { select } from '../common/controls.js';
import type { Words } from '../words.js';

/** Compare and Make tests each show it, since either can be opened alone. */
export function problemMenu(words: Words, batch: BatchState): TemplateResult {
  const phrases = words.batch.check;
  const choices: [JudgeProblem | undefined, string][] = [
    [undefined, phrases.thisBoard],
    ...Object.values(PROBLEMS).map((problem): [JudgeProblem, string] => [problem, problem.title]),
  ];
  return select(phrases.problem, choices, batch.problem, (problem) => batch.setProblem(problem));
}
