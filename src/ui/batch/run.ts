import type { BatchSpec, Page } from '../../../worker/batch-jobs.js';
import type { Selection } from '../../batch/results.js';
import { summaryOf, type Report } from '../../batch/tally.js';
import { checkInput } from '../../client/batch.js';
import { runJob, uniqueId, type JobOptions } from '../../client/jobs.js';
import { sharedSolver } from '../../client/shared.js';
import type { Query } from '../common/work.js';
import type { Host } from '../host.js';
import type { TextSource } from './source.js';

const FIRST_PAGE: Selection = { filter: 'all', at: { page: 0 } };

/** Solves the batch view's input in the worker, and fetches the one page of rows that is showing. */
export class BatchRun {
  readonly summary: Query<Report>;
  readonly page: Query<Page>;
  /** Absent while the input is empty. */
  spec?: BatchSpec;
  selection = FIRST_PAGE;
  isCancelled = false;
  readonly #host: Host;
  readonly #source: TextSource;
  /** What the worker keeps the rows under. */
  #key = 0;
  /** Changes when there are more rows to show; absent until there are any. */
  #arrived?: number;

  constructor(host: Host, source: TextSource) {
    this.#host = host;
    this.#source = source;
    this.page = host.work.query();
    this.summary = host.work.query((summary) => {
      this.#arrived = Infinity;
      if (this.selection.filter === 'invalid' && !summary.invalid) this.selection = FIRST_PAGE;
      host.emit('puzzle-batch-end', summaryOf(summary, host.wording));
    });
  }

  prepare(): void {
    const {
      scene: { puzzle },
    } = this.#host;
    const { input } = this.#source;
    const old = this.spec;
    // Whoever is mending bad lines one by one keeps that filter until none is left.
    const isMending = this.selection.filter === 'invalid';
    if (old?.puzzle !== puzzle || (old.input !== input && !isMending)) this.selection = FIRST_PAGE;
    if (input === '') {
      this.spec = undefined;
      this.#forget();
      this.summary.clear();
      this.page.clear();
      return;
    }
    const isSame = old?.input === input && old.puzzle === puzzle;
    const spec = (this.spec = isSame ? old : { puzzle, input });
    this.summary.ask(puzzle, [spec], (options) => this.#summarise(spec, options));
    if (this.summary.fault || this.#host.work.halt || old?.puzzle !== puzzle) this.page.clear();

    const { progress } = this.summary;
    if (progress?.phase === 'read' && !this.page.isRunning) this.#arrived = progress.done;
    if (this.#arrived === undefined || this.summary.fault) return;
    const { selection } = this;
    const key = this.#key;
    this.page.ask(puzzle, [key, selection, this.#arrived], (options) =>
      runJob('page', [key, selection], options),
    );
  }

  select(change: Partial<Selection>): void {
    this.selection = { ...this.selection, at: { page: 0 }, ...change };
    this.#host.update();
  }

  /** Keeps the rows that have arrived. */
  cancel(): void {
    this.isCancelled = true;
    this.summary.cancel();
    if (this.#arrived === undefined) this.page.clear();
  }

  async #summarise(spec: BatchSpec, options: JobOptions): Promise<Report> {
    this.#forget();
    this.page.reset();
    this.isCancelled = false;
    checkInput(spec.input);
    this.#host.work.signal.addEventListener('abort', this.#forget);
    return runJob('summarise', [spec, (this.#key = uniqueId())], options);
  }

  readonly #forget = (): void => {
    if (this.#key) sharedSolver.forget(this.#key);
    this.#key = 0;
    this.#arrived = undefined;
  };
}
