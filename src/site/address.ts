import { hashOf, type Screen } from './link.js';

/** Browsers refuse a page that keeps rewriting its address, so after a burst it slows to this pace. */
const PACE_MS = 400;
const BURST = 20;

/** A change of any of these is a step that Back undoes. */
const STEPS = ['board', 'goal', 'position', 'view'] as const;

/** Keeps the address on the screen that is showing. */
export class Address {
  /** Undefined while the address is a link that could not be opened. */
  #screen?: Screen;
  #isWritten = true;
  #writesLeft = BURST;

  constructor() {
    setInterval(() => {
      this.#writesLeft = Math.min(BURST, this.#writesLeft + 1);
      this.#catchUp();
    }, PACE_MS);
  }

  /** The address led to this screen, and stays as it is until the screen changes. */
  arriveAt(screen?: Screen): void {
    this.#screen = screen;
    this.#isWritten = true;
  }

  /** `isCorrection` keeps a board or a goal that is still being typed from filling the history. */
  follow(screen: Screen, isCorrection: boolean): void {
    const last = this.#screen;
    if (last && hashOf(last) === hashOf(screen)) return;
    const isStep = !isCorrection && STEPS.some((name) => last?.[name] !== screen[name]);
    if (isStep) {
      if (!this.#isWritten) history.replaceState(null, '', hashOf(last!));
      history.pushState(null, '', hashOf(screen));
    }
    this.#screen = screen;
    this.#isWritten = isStep;
    this.#catchUp();
  }

  #catchUp(): void {
    if (this.#isWritten || this.#writesLeft === 0) return;
    history.replaceState(null, '', hashOf(this.#screen!));
    this.#isWritten = true;
    this.#writesLeft--;
  }
}
