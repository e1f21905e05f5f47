import { html, nothing, type TemplateResult } from 'lit';
import { checkInput } from '../../client/batch.js';
import { runJob } from '../../client/jobs.js';
import { formatNumber } from '../../core/template.js';
import { ANSWER_KINDS, type AnswerKind } from '../../judge/answers.js';
import type { Comparison } from '../../judge/comparison.js';
import { inWords } from '../../judge/phrase.js';
import { remarksOn, type Remark } from '../../judge/remarks.js';
import { isAccepted } from '../../judge/verdict.js';
import type { BatchState } from '../../model/batch.js';
import type { Submission } from '../../model/judging.js';
import type { Model } from '../../model/model.js';
import { button, fold, select } from '../common/controls.js';
import { faultNote } from '../common/notes.js';
import { SolverTask } from '../controllers/solver-task.js';
import type { SolverController } from '../controllers/solver.js';
import type { Words } from '../words.js';
import { problemMenu } from './problem-menu.js';
import { renderSource } from '../text/source.js';

/** Compares the reader's own output with the right answers. */
export class ComparePanel {
  readonly #batch: BatchState;
  readonly #comparing: SolverTask<readonly [Submission], Comparison>;

  constructor(model: Model, solver: SolverController) {
    const batch = (this.#batch = model.batch);
    this.#comparing = new SolverTask(solver, {
      question: () => !model.isBroken && batch.judging.submission && [batch.judging.submission],
      ask: async ([{ question, output, rules }], options) => {
        checkInput(question.input);
        return runJob('compare', [question, checkInput(output), rules], options);
      },
      onAnswer: (comparison) => batch.finishComparing(comparison),
    });
  }

  render(words: Words): TemplateResult {
    const batch = this.#batch;
    const { question, output, judging } = batch;
    const { fault, isRunning } = this.#comparing;
    const { compare, yourOutput, outputHint, comparing, inputFirst } = words.batch.check;
    return fold(
      compare,
      html`${renderSource(words, output, { part: 'output', label: yourOutput, placeholder: outputHint })}
        <div class="row fields control">${problemMenu(words, batch)} ${kindMenu(words, batch)}</div>
        <div role="status" class="optional">
          ${isRunning ? html`<p>${comparing}</p>` : nothing}
          ${!question && output.input !== '' ? html`<p>${inputFirst}</p>` : nothing}
          ${faultNote(words, fault)}
          ${judging.comparison && renderVerdict(words, batch, judging.comparison)}
        </div>`,
    );
  }
}

function kindMenu(words: Words, batch: BatchState): TemplateResult {
  const phrases = words.batch.check;
  const kinds = ANSWER_KINDS.filter((kind) => kind !== 'udlr' || batch.puzzle.board.columns);
  const choices: [AnswerKind | undefined, string][] = [
    [undefined, phrases.kinds.automatic],
    ...kinds.map((kind): [AnswerKind, string] => [kind, phrases.kinds[kind]]),
  ];
  return select(words.batch.answers, choices, batch.judging.answers, (kind) =>
    batch.setAnswerKind(kind),
  );
}

function renderVerdict(words: Words, batch: BatchState, { verdict }: Comparison): TemplateResult {
  const [headline, ...remarks] = remarksOn(verdict);
  const say = (remark: Remark): string => inWords(remark, words.judge, formatNumber);
  const renderRemark = (remark: Remark): TemplateResult => {
    const { about } = remark;
    const hasMoves = about && about.moves.length + (about.played?.length ?? 0) > 0;
    return html`<p class=${remark === verdict.diagnosis ? 'cause' : ''}>
      ${say(remark)}
      ${hasMoves ? button(words.batch.playRow, () => batch.playRow(about, about)) : nothing}
    </p>`;
  };
  return html`<div class="note stack verdict">
    <p class=${isAccepted(verdict) ? 'success' : 'error'}>${say(headline)}</p>
    ${remarks.map(renderRemark)}
  </div>`;
}
