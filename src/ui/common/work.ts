import type { Progress } from '../../../worker/protocol.js';
import type { JobOptions } from '../../client/jobs.js';
import { describe, faultOf, type Fault } from '../../core/problem.js';
import type { Host } from '../host.js';

/** Up to eight faces, a search is over before a progress bar could be read. */
const LONG_SEARCH = 100_000;

/** All that one element has asked of the solver. */
export class Work {
  /** Why nothing is being asked, until `restart`. */
  halt?: 'cancelled' | 'failed';
  readonly host: Host;
  readonly #queries: Pick<Query<unknown>, 'progress' | 'reset'>[] = [];
  #life = new AbortController();

  constructor(host: Host) {
    this.host = host;
  }

  /** Aborts when the element is removed. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  get longSearch(): Progress | undefined {
    return this.#queries
      .map(({ progress }) => progress)
      .find((progress) => progress?.phase === 'search' && progress.total > LONG_SEARCH);
  }

  query<T>(onResult?: (value: T) => void): Query<T> {
    const query = new Query(this, onResult);
    this.#queries.push(query);
    return query;
  }

  jobOptions(signal?: AbortSignal): JobOptions {
    const { tag, wording } = this.host;
    return { signals: [this.signal, signal], workerSrc: tag.workerSrc, wording };
  }

  /** Drops every question. Views ask again for what they still need, unless halted. */
  restart(halt?: Work['halt']): void {
    this.halt = halt;
    for (const query of this.#queries) query.reset();
  }

  fail(): void {
    this.restart('failed');
    this.host.emit('puzzle-error', describe({ code: 'solver-failed' }, this.host.wording));
  }

  /** Also aborts the page's own calls. */
  end(): void {
    this.#life.abort();
    this.#life = new AbortController();
    this.restart(this.halt);
  }
}

/** The latest answer to a question that a view keeps asking. */
export class Query<T> {
  /** Kept while a question on the same subject is under way, so that views do not flicker. */
  value?: T;
  /** Why the solver refused the question. */
  fault?: Fault;
  progress?: Progress;
  readonly #work: Work;
  readonly #onResult?: (value: T) => void;
  #subject?: unknown;
  #details?: unknown[];
  #running?: AbortController;

  constructor(work: Work, onResult?: (value: T) => void) {
    this.#work = work;
    this.#onResult = onResult;
  }

  get isRunning(): boolean {
    return !!this.#running;
  }

  about(subject: unknown): T | undefined {
    return subject === this.#subject ? this.value : undefined;
  }

  /** Does nothing if the subject and the details are those of the last question. */
  ask(subject: unknown, details: unknown[], run: (options: JobOptions) => Promise<T>): void {
    const isSameSubject = subject === this.#subject;
    if (isSameSubject && this.#details?.every((detail, at) => detail === details[at])) return;
    this.reset();
    this.#subject = subject;
    if (!isSameSubject || this.#work.halt) this.value = undefined;
    if (this.#work.halt) return;
    this.#details = details;
    void this.#run(run);
  }

  /** Stops, and stays stopped until the question changes. */
  cancel(): void {
    this.#running?.abort();
    this.#running = this.progress = undefined;
    this.#work.host.update();
  }

  /** Stops, and lets the same question be asked again. */
  reset(): void {
    this.#details = this.fault = undefined;
    this.cancel();
  }

  /** Also forgets the last answer. */
  clear(): void {
    this.reset();
    this.value = undefined;
  }

  async #run(run: (options: JobOptions) => Promise<T>): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    const onProgress = (progress: Progress): void => {
      this.progress = progress;
      this.#work.host.update();
    };
    let value: T;
    try {
      value = await run({ ...this.#work.jobOptions(signal), onProgress });
    } catch (error) {
      if (signal.aborted) return;
      this.cancel();
      this.value = undefined;
      this.fault = faultOf(error);
      if (this.fault.code === 'solver-failed') this.#work.fail();
      return;
    }
    if (signal.aborted) return;
    this.cancel();
    this.value = value;
    this.#onResult?.(value);
  }
}
