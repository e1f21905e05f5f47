import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { runJob } from '../../client/jobs.js';
import { say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import type { Frame } from '../../search/frame.js';
import type { Overview } from '../../search/overview.js';
import { renderBoard } from '../board/board.js';
import type { FocusOrigin } from '../board/keys.js';
import { SolverTask } from '../controllers/solver-task.js';
import type { SolverController } from '../controllers/solver.js';
import type { View } from '../view.js';
import type { Words } from '../words.js';
import { renderCode } from './code.js';
import { ComparisonTable } from './comparison.js';
import { renderMethod, renderTransport } from './controls.js';
import { entrySizes } from './entries.js';
import type { StepContext } from './context.js';
import { narrate } from './narration.js';
import { Pictures } from './pictures.js';
import { renderQueues } from './queue.js';
import { renderQuiz } from './quiz.js';
import { RoomMeter } from './room.js';

/** Asks the solver for the search and for its step, and draws the panels that are wanted. */
export class SearchView implements View {
  readonly #model: Model;
  readonly #comparison: ComparisonTable;
  readonly #pictures: Pictures;
  readonly #queueMeter: RoomMeter;

  constructor(model: Model, solver: SolverController, focus: FocusOrigin) {
    const { search, options } = (this.#model = model);
    this.#pictures = new Pictures(model, new RoomMeter(solver.host), () => focus.isKeyboard);
    this.#queueMeter = new RoomMeter(solver.host);
    const isShowing = (): boolean => model.isShowing('search');
    new SolverTask<readonly [run: object], Overview>(solver, {
      question: () => isShowing() && [search.run],
      ask: (_, job) =>
        runJob('searchOverview', [model.scene.puzzle, model.scene.start, search.method], job),
      onAnswer: (overview) => search.learnOverview(overview),
    });
    new SolverTask<readonly [run: object, step: number], Frame>(solver, {
      question: () => isShowing() && search.overview && [search.run, search.at],
      ask: ([, step], job) =>
        runJob('searchFrame', [model.scene.puzzle, model.scene.start, search.method, step], job),
      onAnswer: (frame) => search.learnFrame(frame),
    });
    const compares = (): boolean =>
      options.isFigure ? options.shows('compare') : search.isComparing;
    this.#comparison = new ComparisonTable(model, solver, () => isShowing() && compares());
  }

  onKey(event: KeyboardEvent): void {
    const { search } = this.#model;
    if (event.key !== 'Escape' || !search.inspected) return;
    event.preventDefault();
    search.inspect(undefined);
  }

  render(words: Words): TemplateResult {
    const { options, search } = this.#model;
    const context = this.#contextIn(words);
    const { isFigure } = options;
    const isAsking = !!search.quiz && !search.quiz.isAnswered;
    return html`<div class="search" .style=${context ? entrySizes(context) : ''}>
      <div class="panels">
        ${this.#renderScene(words, context)}
        <div class="side">
          ${options.shows('controls') ? renderTransport(words, search, search.overview?.stops ?? []) : nothing}
          ${this.#renderStatus(words, context, isAsking)}
          ${options.shows('code') ? html`<div class="listing">${context && renderCode(context, isAsking)}</div>` : nothing}
          ${
            options.shows('queue')
              ? html`<div class="frontier" ${ref(this.#queueMeter.watch)}>
                  ${context && renderQueues(context, this.#queueMeter.room)}
                </div>`
              : nothing
          }
          ${isFigure && options.shows('compare') ? this.#comparison.render(words) : nothing}
          ${options.shows('method') ? renderMethod(words, search, !isFigure) : nothing}
        </div>
      </div>
    </div>`;
  }

  #contextIn(words: Words): StepContext | undefined {
    const { options, scene, search } = this.#model;
    const { method, overview, frame } = search;
    const { puzzle, start } = scene;
    const hasHints = options.hasHints;
    return overview && frame && { words, ...puzzle, start, method, overview, frame, hasHints };
  }

  /** The main picture, or what stands in for it: a question, or the comparison. */
  #renderScene(words: Words, context?: StepContext): unknown {
    const { options, search } = this.#model;
    const { quiz } = search;
    const hasPictures = options.shows('tree') || options.shows('map');
    if (search.isComparing && !options.isFigure) {
      return html`<div class="scene scrolling">${this.#comparison.render(words)}</div>`;
    }
    if (context && quiz) {
      return html`<div class="scene scrolling">${renderQuiz(context, quiz, search)}</div>`;
    }
    const hasBoard = options.isFigure && options.shows('board');
    if (!hasBoard && !hasPictures) return nothing;
    return html`<div class="scene">
      ${hasBoard ? this.#renderBoard(context) : nothing}
      ${hasPictures ? this.#pictures.render(context) : nothing}
    </div>`;
  }

  /** The position that is asked about, that the last step expanded, or that the first will. */
  #renderBoard(context?: StepContext): TemplateResult {
    const { quiz } = this.#model.search;
    const expanded = context && (context.frame.last ?? context.frame.sides[0].frontier[0]);
    const position = (quiz?.question ?? expanded)?.position;
    return html`<div class="stage">
      ${context && position && renderBoard({ board: context.board, position, words: context.words.board })}
    </div>`;
  }

  /** A figure without it still tells screen readers. */
  #renderStatus(words: Words, context: StepContext | undefined, isAsking: boolean): TemplateResult {
    const { options, search } = this.#model;
    const step =
      context && say(words.common.stepOf, { at: context.frame.step, end: context.overview.steps });
    return html`<div class=${options.shows('status') ? 'narration' : 'unseen'}>
      ${options.isFigure ? nothing : this.#renderBoard(context)}
      <p role="status" aria-live=${search.isPlaying ? 'off' : 'polite'}>
        <b>${step}</b> ${context && (isAsking ? words.search.stepRule : narrate(context))}
      </p>
    </div>`;
  }
}
