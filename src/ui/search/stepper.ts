import { runJob } from '../../client/jobs.js';
import type { Outline } from '../../search/outline.js';
import type { Frame } from '../../search/trace.js';
import type { Query } from '../common/work.js';
import type { Host, Playback } from '../host.js';
import { Ticker } from '../player/ticker.js';

/** Moves `search-step`, and fetches the state of the search at that step. */
export class Stepper implements Playback {
  readonly ticker: Ticker;
  /** The reader's own choice. It is kept apart from `speed`, where hundreds would make no sense. */
  speed?: number;
  readonly #host: Host;
  readonly #outline: Query<Outline>;
  readonly #frame: Query<Frame>;

  constructor(host: Host) {
    this.#host = host;
    this.#outline = host.work.query();
    this.#frame = host.work.query();
    this.ticker = new Ticker(host, (steps) => this.#goTo(this.at + steps));
  }

  /** The last that is known, which may be a moment behind the attributes. */
  get state(): { outline?: Outline; frame?: Frame } {
    return { outline: this.#outline.value, frame: this.#frame.value };
  }

  /** The last step; Infinity until it is known. */
  get end(): number {
    const { scene, options } = this.#host;
    const outline = this.#outline.about(scene.puzzle);
    const isCurrent = outline?.start === scene.position && outline.origin === options.searchFrom;
    return isCurrent ? outline.stops.at(-1)! : Infinity;
  }

  get at(): number {
    return Math.min(this.#host.options.searchStep, this.end);
  }

  prepare(): void {
    const {
      scene: { puzzle, position },
      options: { searchFrom, searchStep, speed },
      tag,
    } = this.#host;
    const { at, end } = this;
    if (at < searchStep) tag.searchStep = at;
    if (at === end && this.ticker.isPlaying) this.ticker.stop();
    this.#outline.ask(puzzle, [position, searchFrom], (options) =>
      runJob('outline', [puzzle, position, searchFrom], options),
    );
    this.#frame.ask(puzzle, [position, searchFrom, at], (options) =>
      runJob('frame', [puzzle, position, searchFrom, at], options),
    );
    if (end < Infinity && !this.#frame.isRunning) this.ticker.arm(this.speed ?? speed);
  }

  play(): void {
    if (this.at === this.end) this.#goTo(0);
    this.ticker.start();
  }

  pause(): void {
    this.ticker.stop();
  }

  step(by: number): void {
    this.pause();
    this.#goTo(this.at + by);
  }

  reset(): void {
    this.step(-Infinity);
  }

  /** To the next or the previous step at which a layer is complete. */
  stepLayer(direction: 1 | -1): void {
    const { at } = this;
    const stops = this.#outline.value?.stops ?? [];
    const stop = direction > 0 ? stops.find((one) => one > at) : stops.findLast((one) => one < at);
    this.step((stop ?? at) - at);
  }

  #goTo(step: number): void {
    this.#host.tag.searchStep = Math.max(0, Math.min(step, this.end, Number.MAX_SAFE_INTEGER));
  }
}
