import { html, nothing, type TemplateResult } from 'lit';
import type { Outline } from '../../search/outline.js';
import type { Frame } from '../../search/trace.js';
import { button } from '../common/controls.js';
import { histogram } from '../common/histogram.js';
import type { Host, View } from '../host.js';
import * as words from '../language/words.js';
import { scrubber, speedMenu, transport } from '../player/parts.js';
import { renderCode, renderExpansion } from './expansion.js';
import { SpaceMapView } from './map.js';
import { renderOrigins } from './origins.js';
import { renderQueue } from './queues.js';
import { Quiz } from './quiz.js';
import { Stepper } from './stepper.js';

const SPEEDS = [1, 2, 10, 50, 250];
/** The fastest speed gets through any search in about this many seconds. */
const SHORTEST_RUN = 10;

export class SearchView implements View {
  readonly playback: Stepper;
  readonly #host: Host;
  readonly #map: SpaceMapView;
  #quiz?: Quiz;

  constructor(host: Host) {
    this.#host = host;
    this.playback = new Stepper(host);
    this.#map = new SpaceMapView(host);
  }

  prepare(): void {
    const stepper = this.playback;
    stepper.prepare();
    const { at, end } = stepper;
    const quiz = this.#quiz;
    if (!this.#host.tag.searchPredict || end === Infinity) this.#quiz = undefined;
    else if (!quiz || at !== quiz.step + Number(quiz.isAnswered)) {
      this.#quiz = at < end ? new Quiz(at) : undefined;
    }
  }

  render(): unknown {
    const host = this.#host;
    const { outline, frame } = this.playback.state;
    if (!outline || !frame) return nothing;
    const quiz = this.#quiz;
    const isAsking = !!quiz?.isAsking(frame);
    return html`<div class="stack search">
      ${this.#renderControls(outline)}
      <div class="columns">
        <div class="stack">
          <p
            class="advice"
            role="status"
            aria-live=${this.playback.ticker.isPlaying ? 'off' : 'polite'}
          >
            ${this.#narrate(outline, frame)}
          </p>
          ${renderExpansion(host, frame, quiz)} ${quiz && this.#renderQuizButton(quiz)}
          ${renderCode(host, frame, isAsking)}
          <p class="aside">${host.say(words.stepRule)}</p>
          ${frame.queues.map((queue) => renderQueue(host, queue, isAsking))}
        </div>
        <div class="stack space">
          ${outline.map ? this.#map.render(outline, outline.map, frame) : this.#renderLayers(outline, frame)}
          ${renderOrigins(host, outline)}
        </div>
      </div>
    </div>`;
  }

  #renderControls({ stops }: Outline): TemplateResult {
    const host = this.#host;
    const { tag, say } = host;
    const stepper = this.playback;
    const {
      at,
      ticker: { isPlaying },
    } = stepper;
    const end = stops.at(-1)!;
    const options = { playback: stepper, isPlaying, playLabel: words.play, at, end } as const;
    const speeds =
      end > 10_000 ? [...SPEEDS, 10 ** Math.round(Math.log10(end / SHORTEST_RUN))] : SPEEDS;
    return html`<div class="row controls">
      <div class="row transport">
        ${button(host, words.toStart, () => stepper.reset(), { icon: 'first', isOff: at === 0 })}
        ${button(host, words.layerBack, () => stepper.stepLayer(-1), { icon: 'farBack', isOff: at === 0 })}
        ${transport(host, options)}
        ${button(host, words.layerForward, () => stepper.stepLayer(1), { icon: 'farForward', isOff: at >= end })}
        ${button(host, words.toEnd, () => stepper.step(Infinity), { icon: 'last', isOff: at >= end })}
      </div>
      ${scrubber(host, options)}
      ${speedMenu(host, speeds, stepper.speed ?? host.options.speed, (speed) => (stepper.speed = speed))}
      <label>
        <input
          type="checkbox"
          role="switch"
          .checked=${tag.searchPredict}
          @change=${() => (tag.searchPredict = !tag.searchPredict)}
        />
        ${say(words.predict)}
      </label>
    </div>`;
  }

  #narrate({ stops, path, origin, layers }: Outline, frame: Frame): unknown {
    const { step, last, next, queues } = frame;
    const { say } = this.#host;
    const quiz = this.#quiz;
    const heading = html`<b>${say(words.stepOf, { at: step, end: stops.at(-1)! })}</b>`;
    if (quiz?.isAsking(frame))
      return html`${heading} ${say(words.question, { position: next?.position ?? '' })}`;
    const count = last?.neighbours.filter(({ isNew }) => isNew).length ?? 0;
    const sentences = [
      last
        ? say(words.expandedFrom[last.end], { position: last.position, depth: last.depth, count })
        : next && say(words.notStarted),
    ];
    if (quiz)
      sentences.unshift(
        say(
          last?.neighbours.every((one) => quiz.isRight(one))
            ? words.guessedRight
            : words.guessedWrong,
        ),
      );
    if (!next && origin === 'goal')
      sentences.push(say(words.allFound, { count: queues[0].found, greatest: layers.length - 1 }));
    else if (!next)
      sentences.push(
        path.length > 0 ? say(words.pathFound, { count: path.length - 1 }) : say(words.noPath),
      );
    return html`${heading} ${sentences.join(' ')}`;
  }

  #renderQuizButton(quiz: Quiz): TemplateResult {
    const act = (): void => {
      // Answering takes the step. Dropping an answered quiz has `prepare` ask the next one.
      this.playback.step(quiz.isAnswered ? 0 : 1);
      if (quiz.isAnswered) this.#quiz = undefined;
      else quiz.isAnswered = true;
    };
    return button(this.#host, quiz.isAnswered ? words.nextQuestion : words.checkAnswer, act);
  }

  #renderLayers({ layers, root }: Outline, { queues }: Frame): TemplateResult {
    const { say } = this.#host;
    let left = queues.find(({ end }) => end === root)?.found ?? 0;
    const filled = layers.map((count) => Math.max(0, Math.min(count, (left -= count) + count)));
    const count = layers.reduce((sum, one) => sum + one);
    return html`${histogram(say, layers, { filled })}
      <p class="aside centred">${say(words.layersFrom[root], { count })}</p>`;
  }
}
