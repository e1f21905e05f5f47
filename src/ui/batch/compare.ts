import { html, nothing, type TemplateResult } from 'lit';
import type { Input } from '../../../worker/source.js';
import { checkInput } from '../../client/batch.js';
import { runJob } from '../../client/jobs.js';
import { formatNumber } from '../../core/template.js';
import { inWords } from '../../judge/phrase.js';
import { remarksOn, type Remark } from '../../judge/remarks.js';
import type { Verdict } from '../../judge/verdict.js';
import type { BatchState, Question } from '../../model/batch.js';
import type { Model } from '../../model/model.js';
import { button, fold } from '../common/controls.js';
import { faultNote } from '../common/notes.js';
import { SolverTask } from '../controllers/solver-task.js';
import type { SolverController } from '../controllers/solver.js';
import type { Words } from '../words.js';
import { renderSource } from './source.js';

/** Compares the reader's own output with the right answers. */
export class ComparePanel {
  readonly #batch: BatchState;
  readonly #verdict: SolverTask<readonly [Question, Input], Verdict>;

  constructor(model: Model, solver: SolverController) {
    const batch = (this.#batch = model.batch);
    this.#verdict = new SolverTask(solver, {
      question: () =>
        batch.question && batch.output.input !== '' && [batch.question, batch.output.input],
      ask: async ([question, output], options) => {
        checkInput(question.input);
        return runJob('check', [question, checkInput(output)], options);
      },
    });
  }

  render(words: Words): TemplateResult {
    const { question, output } = this.#batch;
    const { answer, fault, isRunning } = this.#verdict;
    const { compare, yourOutput, outputHint, comparing, inputFirst } = words.batch;
    return fold(
      compare,
      html`${renderSource(words, output, { part: 'output', label: yourOutput, placeholder: outputHint })}
        <div role="status" class="optional">
          ${isRunning ? html`<p>${comparing}</p>` : nothing}
          ${!question && output.input !== '' ? html`<p>${inputFirst}</p>` : nothing}
          ${faultNote(words, fault)}
          ${answer && html`<div class="note stack verdict">${remarksOn(answer).map((remark) => this.#renderRemark(words, remark))}</div>`}
        </div>`,
    );
  }

  #renderRemark(words: Words, remark: Remark): TemplateResult {
    const wrongCase = remark.about;
    return html`<p>${inWords(remark, words.judge, formatNumber)}</p>
      ${
        wrongCase?.moves.length
          ? html`<div class="row">
              ${button(words.batch.playRow, () => this.#batch.playRow(wrongCase))}
              <code>${wrongCase.moves.join(' ')}</code>
            </div>`
          : nothing
      }`;
  }
}
