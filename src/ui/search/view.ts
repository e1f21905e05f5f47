import { html, nothing, type TemplateResult } from 'lit';
import { runJob } from '../../client/jobs.js';
import { say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import type { Quiz } from '../../model/search.js';
import type { Scene } from '../../model/setup.js';
import type { SearchOrigin } from '../../search/method.js';
import type { Outline } from '../../search/outline.js';
import type { Frame } from '../../search/trace.js';
import { button } from '../common/controls.js';
import { histogram } from '../common/histogram.js';
import { scrubber, speedMenu, transport } from '../common/transport.js';
import { SolverTask } from '../controllers/solver-task.js';
import type { SolverController } from '../controllers/solver.js';
import type { View } from '../view.js';
import type { Words } from '../words.js';
import { isAskingAt, renderCode, renderExpansion } from './expansion.js';
import { SpaceMapView } from './map.js';
import { renderOrigins } from './origins.js';
import { renderQueue } from './queues.js';

const SPEEDS = [1, 2, 10, 50, 250];
/** The fastest speed gets through any search in about this many seconds. */
const SHORTEST_RUN = 10;

export class SearchView implements View {
  readonly #model: Model;
  readonly #map: SpaceMapView;
  readonly #outline: SolverTask<readonly [Scene, SearchOrigin, object], Outline>;
  readonly #frame: SolverTask<readonly [Outline, number], Frame>;

  constructor(model: Model, solver: SolverController) {
    const { search, options } = (this.#model = model);
    this.#map = new SpaceMapView(model, () => solver.host.requestUpdate());
    this.#outline = new SolverTask(solver, {
      question: () =>
        model.isShowing('search') && [model.scene, options.get('searchFrom'), search.run],
      ask: ([{ puzzle, start }, origin], job) => runJob('outline', [puzzle, start, origin], job),
      onAnswer: ({ stops }) => search.learnEnd(stops.at(-1)!),
    });
    this.#frame = new SolverTask(solver, {
      question: () => this.#outline.answer && [this.#outline.answer, search.at],
      ask: ([{ start, origin }, step], job) =>
        runJob('frame', [model.scene.puzzle, start, origin, step], job),
      onAnswer: ({ step }) => search.learnFrame(step),
    });
  }

  render(words: Words): unknown {
    const model = this.#model;
    const outline = this.#outline.answer;
    const { last } = this.#frame;
    if (!outline || last?.question[0] !== outline) return nothing;
    const frame = last.answer;
    const { quiz, isPlaying } = model.search;
    const isAsking = !!quiz && isAskingAt(quiz, frame);
    return html`<div class="stack search">
      ${this.#renderControls(words, outline)}
      <div class="view">
        <div class="stack">
          <p class="advice" role="status" aria-live=${isPlaying ? 'off' : 'polite'}>
            ${narrate(words, outline, frame, quiz)}
          </p>
          ${renderExpansion(words, model, frame, quiz)}
          ${quiz && this.#renderQuizButton(words, quiz)}
          ${renderCode(words, model, frame, isAsking)}
          <p class="aside">${words.search.stepRule}</p>
          ${frame.queues.map((queue) => renderQueue(words, model, queue, isAsking))}
        </div>
        <div class="stack space">
          ${outline.map ? this.#map.render(words, outline, outline.map, frame) : renderLayers(words, outline, frame)}
          ${renderOrigins(words, model, outline)}
        </div>
      </div>
    </div>`;
  }

  #renderControls(words: Words, { stops }: Outline): TemplateResult {
    const model = this.#model;
    const { search } = model;
    const { at, end = 0 } = search;
    const goTo = (step = at): void => search.step(step - at);
    const speeds =
      end > 10_000 ? [...SPEEDS, 10 ** Math.round(Math.log10(end / SHORTEST_RUN))] : SPEEDS;
    const predicts = model.options.get('searchPredict');
    return html`<div class="row controls">
      <div class="row transport">
        ${button(words.search.toStart, () => goTo(0), { icon: 'first', isOff: at === 0 })}
        ${button(words.search.layerBack, () => goTo(stops.findLast((stop) => stop < at)), { icon: 'farBack', isOff: at === 0 })}
        ${transport(words, search, { label: words.common.play, isMain: true })}
        ${button(words.search.layerForward, () => goTo(stops.find((stop) => stop > at)), { icon: 'farForward', isOff: at >= end })}
        ${button(words.search.toEnd, () => goTo(end), { icon: 'last', isOff: at >= end })}
      </div>
      ${scrubber(words, search)}
      ${speedMenu(words, speeds, search.speed, (speed) => search.setSpeed(speed))}
      <label>
        <input
          type="checkbox"
          role="switch"
          .checked=${predicts}
          @change=${() => model.set('searchPredict', !predicts)}
        />
        ${words.search.predict}
      </label>
    </div>`;
  }

  #renderQuizButton(words: Words, quiz: Quiz): TemplateResult {
    const { search } = this.#model;
    if (quiz.isAnswered) return button(words.search.nextQuestion, () => search.setQuiz(undefined));
    return button(words.search.checkAnswer, () => {
      search.setQuiz({ ...quiz, isAnswered: true });
      search.step(1);
    });
  }
}

function narrate(
  words: Words,
  { stops, path, origin, layers }: Outline,
  frame: Frame,
  quiz?: Quiz,
): unknown {
  const { step, last, next, queues } = frame;
  const { search } = words;
  const heading = html`<b>${say(words.common.stepOf, { at: step, end: stops.at(-1)! })}</b>`;
  if (quiz && isAskingAt(quiz, frame))
    return html`${heading} ${say(search.question, { position: next?.position ?? '' })}`;
  const count = last?.neighbours.filter(({ isNew }) => isNew).length ?? 0;
  const isRight = last?.neighbours.every(
    ({ position, isNew }) => quiz?.guesses.has(position) === isNew,
  );
  const ending =
    path.length > 0 ? say(search.pathFound, { count: path.length - 1 }) : search.noPath;
  const sentences = [
    quiz && (isRight ? search.guessedRight : search.guessedWrong),
    last
      ? say(search.expandedFrom[last.end], { position: last.position, depth: last.depth, count })
      : next && search.notStarted,
    !next &&
      (origin === 'goal'
        ? say(search.allFound, { count: queues[0].found, greatest: layers.length - 1 })
        : ending),
  ];
  return html`${heading} ${sentences.filter(Boolean).join(' ')}`;
}

function renderLayers(words: Words, { layers, root }: Outline, { queues }: Frame): TemplateResult {
  let left = queues.find(({ end }) => end === root)?.found ?? 0;
  const filled = layers.map((count) => Math.max(0, Math.min(count, (left -= count) + count)));
  const count = layers.reduce((sum, one) => sum + one);
  return html`${histogram(words, layers, { filled })}
    <p class="aside centred">${say(words.search.layersFrom[root], { count })}</p>`;
}
