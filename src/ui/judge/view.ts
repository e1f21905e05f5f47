import { html, nothing, type TemplateResult } from 'lit';
import type { ChosenRow } from '../../model/batch.js';
import type { Model } from '../../model/model.js';
import type { SolverController } from '../controllers/solver.js';
import type { Words } from '../words.js';
import { renderAttempt } from './attempt.js';
import { ComparePanel } from './compare.js';
import { TestsPanel } from './make-tests.js';
import { answerColumn, type AnswerColumn } from './marks.js';

/** What the judge adds to the batch view. */
export class JudgeView {
  readonly #model: Model;
  readonly #compare: ComparePanel;
  readonly #tests: TestsPanel;

  constructor(model: Model, solver: SolverController) {
    this.#model = model;
    this.#compare = new ComparePanel(model, solver);
    this.#tests = new TestsPanel(model, solver);
  }

  render(words: Words): TemplateResult {
    const { options } = this.#model;
    return html`${options.shows('compare') ? this.#compare.render(words) : nothing}
    ${options.shows('tests') ? this.#tests.render(words) : nothing}`;
  }

  answerColumn(words: Words): AnswerColumn | undefined {
    return answerColumn(words, this.#model.batch);
  }

  renderAttempt(words: Words, row: ChosenRow, shortest: unknown): TemplateResult {
    return renderAttempt(words, this.#model, row, shortest);
  }
}
