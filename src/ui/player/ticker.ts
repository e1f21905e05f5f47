import type { Host } from '../host.js';

/** Faster speeds take several steps a tick, since a screen could show no more. */
const SHORTEST_TICK_MS = 25;
/** Long enough to see the start, and short enough for the button to feel quick. */
const LONGEST_LEAD_MS = 300;

/** Paces playback. Each render arms the next tick, so a removed element leaves no timer behind. */
export class Ticker {
  isPlaying = false;
  readonly #host: Host;
  readonly #advance: (steps: number) => void;
  #timer?: ReturnType<typeof setTimeout>;
  #isFirst = false;

  constructor(host: Host, advance: (steps: number) => void) {
    this.#host = host;
    this.#advance = advance;
  }

  start(): void {
    this.isPlaying = this.#isFirst = true;
    this.#host.update();
  }

  stop(): void {
    this.isPlaying = false;
    this.#disarm();
    this.#host.update();
  }

  arm(stepsASecond: number): void {
    if (!this.isPlaying || this.#timer) return;
    const steps = Math.ceil((stepsASecond * SHORTEST_TICK_MS) / 1000);
    const delay = (1000 * steps) / stepsASecond;
    const tick = (): void => {
      this.#disarm();
      this.#isFirst = false;
      this.#advance(steps);
      this.#host.update();
    };
    this.#timer = setTimeout(tick, this.#isFirst ? Math.min(delay, LONGEST_LEAD_MS) : delay);
    this.#host.work.signal.addEventListener('abort', this.#disarm);
  }

  readonly #disarm = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  };
}
