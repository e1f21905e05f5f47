import type { Frame, Question } from '../search/frame.js';
import type { Method } from '../search/method.js';
import type { Overview } from '../search/overview.js';
import { joinsFrontier, type Neighbour } from '../search/snapshot.js';
import type { Listener } from './listener.js';
import type { Options } from './options.js';
import type { Playback } from './playback.js';

/** The reader's guess at which neighbours of one position will join the frontier. */
export interface Quiz {
  /** The step that it is asked at. Once it is answered, the search is one step further. */
  step: number;
  question: Question;
  guesses: ReadonlySet<string>;
  isAnswered: boolean;
}

export function isRightAbout({ guesses }: Quiz, neighbour: Neighbour): boolean {
  return guesses.has(neighbour.position) === joinsFrontier(neighbour);
}

/** Where the taught search stands. The method and the step are options, because the page may set them. */
export class SearchState implements Playback {
  isPlaying = false;
  isComparing = false;
  /** A new object for each search, so that a question to the solver can name it. */
  run = {};
  overview?: Overview;
  /** The last that the solver sent, which may be a moment behind `at`. */
  frame?: Frame;
  /** The position that the reader chose on the map. */
  inspected?: string;
  readonly #listener: Listener;
  readonly #options: Options;
  #ownSpeed?: number;
  /** Absent until the reader touches the question. */
  #quiz?: Quiz;

  constructor(listener: Listener, options: Options) {
    this.#listener = listener;
    this.#options = options;
  }

  get method(): Method {
    const options = this.#options;
    return {
      algorithm: options.get('searchAlgorithm'),
      heuristic: options.get('searchHeuristic'),
      weight: options.get('searchWeight'),
      from: options.get('searchFrom'),
    };
  }

  get end(): number | undefined {
    return this.overview?.steps;
  }

  get at(): number {
    return Math.min(this.#options.get('searchStep'), this.end ?? Infinity);
  }

  get isReady(): boolean {
    return this.frame?.step === this.at;
  }

  /** The reader's choice is kept apart from `speed`, where hundreds would make no sense. */
  get speed(): number {
    return this.#ownSpeed ?? this.#options.get('speed');
  }

  get isPredicting(): boolean {
    return this.#options.get('searchPredict');
  }

  get quiz(): Quiz | undefined {
    const { step = 0, next } = this.frame ?? {};
    if (!this.isPredicting) return undefined;
    return this.#quiz ?? (next && { step, question: next, guesses: new Set(), isAnswered: false });
  }

  /** The puzzle, the start or the method has changed. */
  forget(): void {
    this.overview = this.frame = this.inspected = this.#quiz = undefined;
    this.run = {};
  }

  learnOverview(overview: Overview): void {
    this.overview = overview;
    this.settle();
  }

  learnFrame(frame: Frame): void {
    this.frame = frame;
    this.settle();
  }

  /** Holds a step beyond the end at the end, and drops a quiz about another step. */
  settle(): void {
    const { at } = this;
    const quiz = this.#quiz;
    if (at < this.#options.get('searchStep')) this.#options.set('searchStep', at);
    if (at === this.end && !this.#options.get('loop')) this.isPlaying = false;
    if (!this.isPredicting || (quiz && at !== quiz.step + Number(quiz.isAnswered)))
      this.#quiz = undefined;
    this.#listener.changed();
  }

  /** The reader chose another way to search, which begins at its beginning. */
  choose(change: Partial<Method>): void {
    const { algorithm, heuristic, weight, from } = { ...this.method, ...change };
    this.#options.set('searchAlgorithm', algorithm);
    this.#options.set('searchHeuristic', heuristic);
    this.#options.set('searchWeight', weight);
    this.#options.set('searchFrom', from);
    this.forget();
    this.reset();
  }

  setSpeed(speed: number): void {
    this.#ownSpeed = speed;
    this.#listener.changed();
  }

  setComparing(isComparing: boolean): void {
    this.isComparing = isComparing;
    this.#listener.changed();
  }

  setPredicting(isPredicting: boolean): void {
    this.#options.set('searchPredict', isPredicting);
    this.isComparing = false;
    this.pause();
  }

  inspect(position: string | undefined): void {
    this.inspected = position;
    this.#listener.changed();
  }

  toggleGuess(position: string): void {
    const { quiz } = this;
    if (!quiz || quiz.isAnswered) return;
    const guesses = new Set(quiz.guesses);
    if (!guesses.delete(position)) guesses.add(position);
    this.#quiz = { ...quiz, guesses };
    this.#listener.changed();
  }

  /** Takes the step that the quiz is about, and marks it. */
  answer(): void {
    const { quiz } = this;
    if (!quiz || quiz.isAnswered || !this.isReady) return;
    const right = isRight(quiz);
    this.#quiz = { ...quiz, isAnswered: true };
    this.step(1);
    this.#listener.announce('puzzle-predict', { step: quiz.step + 1, right });
  }

  askNext(): void {
    this.#quiz = undefined;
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
    // The comparison stands where the steps are drawn.
    if (step > before) this.isComparing = false;
    this.settle();
    if (step !== before) this.#listener.announce('puzzle-step', { step });
  }
}

export function isRight(quiz: Quiz): boolean {
  return quiz.question.neighbours.every((neighbour) => isRightAbout(quiz, neighbour));
}
