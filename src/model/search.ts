import type { Listener } from './listener.js';
import type { Options } from './options.js';
import type { Playback } from './playback.js';

/** The reader's guess at which neighbours of one position will join the queue. */
export interface Quiz {
  /** The step that it is asked at. Once it is answered, the search is one step further. */
  step: number;
  guesses: Set<string>;
  isAnswered: boolean;
}

/** Where the taught search stands. The step itself is an option, because the page may set it. */
export class SearchState implements Playback {
  isPlaying = false;
  end?: number;
  /** A new object for each search, so that a question to the solver can name it. */
  run = {};
  readonly #listener: Listener;
  readonly #options: Options;
  #ownSpeed?: number;
  #drawnStep?: number;
  #quiz?: Quiz;

  constructor(listener: Listener, options: Options) {
    this.#listener = listener;
    this.#options = options;
  }

  get at(): number {
    return Math.min(this.#options.get('searchStep'), this.end ?? Infinity);
  }

  get isReady(): boolean {
    return this.end !== undefined && this.#drawnStep === this.at;
  }

  /** The reader's choice is kept apart from `speed`, where hundreds would make no sense. */
  get speed(): number {
    return this.#ownSpeed ?? this.#options.get('speed');
  }

  get quiz(): Quiz | undefined {
    const { at, end } = this;
    if (!this.#options.get('searchPredict') || end === undefined) return undefined;
    const quiz = this.#quiz;
    if (quiz && at === quiz.step + Number(quiz.isAnswered)) return quiz;
    return at < end ? { step: at, guesses: new Set(), isAnswered: false } : undefined;
  }

  /** The puzzle, the start or the method has changed. */
  forget(): void {
    this.end = this.#drawnStep = this.#quiz = undefined;
    this.run = {};
  }

  learnEnd(end: number): void {
    this.end = end;
    this.settle();
  }

  learnFrame(step: number): void {
    this.#drawnStep = step;
  }

  /** Holds a step beyond the end at the end. */
  settle(): void {
    if (this.at < this.#options.get('searchStep')) this.#options.set('searchStep', this.at);
    if (this.at === this.end && !this.#options.get('loop')) this.isPlaying = false;
    this.#listener.changed();
  }

  setSpeed(speed: number): void {
    this.#ownSpeed = speed;
    this.#listener.changed();
  }

  setQuiz(quiz: Quiz | undefined): void {
    this.#quiz = quiz;
    this.#listener.changed();
  }

  play(): void {
    this.isPlaying = true;
    this.#goTo(this.at === this.end ? 0 : this.at);
  }

  pause(): void {
    this.isPlaying = false;
    this.#listener.changed();
  }

  step(by: number): void {
    this.isPlaying = false;
    this.#goTo(this.at + by);
  }

  reset(): void {
    this.step(-Infinity);
  }

  tick(steps: number): void {
    this.#goTo(this.at === this.end ? 0 : this.at + steps);
  }

  #goTo(wanted: number): void {
    const before = this.at;
    const step = Math.max(0, Math.min(wanted, this.end ?? Number.MAX_SAFE_INTEGER));
    this.#options.set('searchStep', step);
    this.settle();
    if (step !== before) this.#listener.announce('puzzle-step', { step });
  }
}
