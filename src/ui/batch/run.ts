import type { ReactiveController } from 'lit';
import type { Beside, Page } from '../../../worker/batch-jobs.js';
import type { Progress } from '../../../worker/protocol.js';
import type { Selection } from '../../batch/results.js';
import type { Report, Totals } from '../../batch/tally.js';
import { checkInput } from '../../client/batch.js';
import { runJob, uniqueId } from '../../client/jobs.js';
import { sharedSolver } from '../../client/shared.js';
import type { Fault } from '../../core/problem.js';
import type { Comparison } from '../../judge/comparison.js';
import type { BatchState, Question } from '../../model/batch.js';
import type { Judging } from '../../model/judging.js';
import type { Model } from '../../model/model.js';
import { SolverTask } from '../controllers/solver-task.js';
import type { SolverController } from '../controllers/solver.js';

/** How much of a batch has been read: a count of bytes, or how the reading ended. */
type Read = number | 'all' | 'cancelled';

/** A batch whose rows the worker is keeping. */
interface Kept {
  question: Question;
  key: number;
  /** Changes when there are more rows to show; absent until there are any. */
  read?: Read;
}

/** Solves the batch view's input in the worker, and fetches the one page of rows that is showing. */
export class BatchRun implements ReactiveController {
  readonly #batch: BatchState;
  readonly #reading: SolverTask<readonly [Question], Report>;
  readonly #paging: SolverTask<
    readonly [Kept, Read, Selection, Comparison | undefined],
    Page | undefined
  >;
  #kept?: Kept;
  #latest?: { kept: Kept; selection: Selection; comparison?: Comparison; page: Page };

  constructor(model: Model, solver: SolverController) {
    const batch = (this.#batch = model.batch);
    solver.host.addController(this);
    // A batch is solved as soon as it is set, whichever view is showing.
    this.#reading = new SolverTask(solver, {
      question: () => !model.isBroken && !batch.isCancelled && batch.question && [batch.question],
      ask: async ([question], options) => {
        this.#forget();
        checkInput(question.input);
        this.#kept = { question, key: uniqueId() };
        return runJob('summarise', [question, this.#kept.key], options);
      },
      onAnswer: (report) => {
        this.#kept!.read = 'all';
        batch.finish(report);
      },
    });
    this.#paging = new SolverTask(solver, {
      question: () => {
        const { selection, judging } = batch;
        if (this.#kept?.read === undefined) return undefined;
        const isEarly = selection.filter === 'wrong' && !judging.comparison;
        return !isEarly && [this.#kept, this.#kept.read, selection, judging.comparison];
      },
      ask: ([{ key }, , selection], options) =>
        runJob('page', [key, selection, besideOf(batch.judging)], options),
      onAnswer: (page, [kept, , selection, comparison]) => {
        if (page) this.#latest = { kept, selection, comparison, page };
        else this.#readAgain();
      },
    });
  }

  get fault(): Fault | undefined {
    return this.#reading.fault ?? this.#paging.fault;
  }

  get isRunning(): boolean {
    return this.#reading.isRunning || this.#paging.isRunning;
  }

  /** How far the reading has come, unless the reader has already seen it finish. */
  get progress(): Progress | undefined {
    const { progress } = this.#reading;
    return progress?.phase === 'read' && !this.#batch.report ? progress : undefined;
  }

  /** Whether a cancelled batch has come to rest, so that its totals are final. */
  get isStopped(): boolean {
    return this.#batch.isCancelled && !this.#paging.isRunning;
  }

  /** Of the rows read so far. */
  get totals(): Totals | undefined {
    return this.#isCurrent ? this.#latest?.page.totals : undefined;
  }

  /** Rows that were marked against an older output stay, without their marks. */
  get page(): Page | undefined {
    const { selection, judging } = this.#batch;
    if (!this.#isCurrent || this.#latest?.selection !== selection) return undefined;
    const { page, comparison } = this.#latest;
    if (comparison === judging.comparison) return page;
    if (selection.filter === 'wrong') return undefined;
    return {
      ...page,
      rows: page.rows.map((row) => ({ ...row, isWrong: false, marked: undefined })),
    };
  }

  hostUpdate(): void {
    const kept = this.#kept;
    if (kept?.question !== this.#batch.question || this.#reading.fault) this.#forget();
    else if (kept && this.#batch.isCancelled) kept.read = 'cancelled';
    else if (kept && this.progress && !this.#paging.isRunning) kept.read = this.progress.done;
  }

  hostDisconnected(): void {
    if (this.#kept) this.#readAgain();
  }

  get #isCurrent(): boolean {
    return !this.fault && !!this.#latest && this.#latest.kept.question === this.#batch.question;
  }

  /** The rows are gone, with a lost worker or a removed element. The last page stays meanwhile. */
  #readAgain(): void {
    this.#forget();
    this.#batch.setCancelled(false);
    this.#reading.retry();
  }

  #forget(): void {
    if (this.#kept) sharedSolver.forget(this.#kept.key);
    this.#kept = undefined;
  }
}

function besideOf({ submission, comparison }: Judging): Beside | undefined {
  if (!submission || !comparison) return undefined;
  const { reading, wrongRows } = comparison;
  return { output: submission.output, rules: submission.rules, reading, wrongRows };
}
