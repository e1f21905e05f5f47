import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { readTestSet, type TypedSet } from '../../batch/write/test-set.js';
import { gatherBlob } from '../../client/batch.js';
import { streamJob, throwIfAborted, type JobOptions } from '../../client/jobs.js';
import { keyOf } from '../../core/puzzle.js';
import type { BatchState } from '../../model/batch.js';
import type { Model } from '../../model/model.js';
import { isLarge } from '../../model/text-source.js';
import { button, field, fold } from '../common/controls.js';
import { faultNote, progressBar } from '../common/notes.js';
import { SolverTask } from '../controllers/solver-task.js';
import type { SolverController } from '../controllers/solver.js';
import type { Words } from '../words.js';
import { Exports } from '../text/exports.js';
import { problemMenu } from './problem-menu.js';

const MOST_TESTS = 20_000_000;
const LARGEST_READ = 2 ** 20;

/**
 * Writes the same test sets as the command's `generate`. Generate, Copy and Download all make the
 * set the input, so the tests that a program is given are the ones that Compare checks.
 */
export class TestsPanel {
  readonly #batch: BatchState;
  readonly #solver: SolverController;
  readonly #generating: SolverTask<readonly [{ recipe: string }], Blob>;
  readonly #exports: Exports;
  readonly #fields = { count: '10', distance: '', seed: '', solvable: false };
  #request?: { recipe: string };
  /** The last set that was made, and the input that it became. */
  #made?: { recipe: string; file: Blob; input: string | Blob };
  /** The last set that was put in the textarea, which may be written over. */
  #typed = '';

  constructor(model: Model, solver: SolverController) {
    this.#batch = model.batch;
    this.#solver = solver;
    const make = (options: JobOptions): Promise<Blob> => this.#make(options);
    this.#exports = new Exports(solver, () => ({ name: 'tests.txt', subject: this.#recipe, make }));
    this.#generating = new SolverTask(solver, {
      question: () => {
        if (this.#request?.recipe !== this.#recipe) this.#request = undefined;
        return this.#request && [this.#request];
      },
      ask: (_, options) => make(options),
      onAnswer: () => (this.#request = undefined),
    });
  }

  render(words: Words): TemplateResult {
    const { common } = words;
    const phrases = words.batch.check;
    const { problem } = this.#batch;
    const { progress, fault } = this.#generating;
    const generate = (): void => {
      this.#request = { recipe: this.#recipe };
      this.#solver.resume();
    };
    const cancel = (): void => this.#change(() => (this.#request = undefined));
    const renderField = (
      name: 'count' | 'distance' | 'seed',
      label: string,
      placeholder: string,
    ): TemplateResult => {
      const onInput = (text: string): void => this.#change(() => (this.#fields[name] = text));
      return field(label, { value: this.#fields[name], onInput, submit: generate, placeholder });
    };
    const toggle = (): void => this.#change(() => (this.#fields.solvable = !this.#fields.solvable));
    return fold(
      phrases.makeTests,
      html`<div class="row fields">
          ${renderField('count', phrases.count, common.all)}
          ${renderField('distance', common.distance, common.any)}
          ${renderField('seed', phrases.seed, '1')}
        </div>
        <div class="row spread">
          ${problemMenu(words, this.#batch)}
          <label>
            <input
              type="checkbox"
              .checked=${live(!!this.#set.solvable)}
              ?disabled=${problem?.isAlwaysSolvable}
              @change=${toggle}
            />
            ${phrases.solvableOnly}
          </label>
        </div>
        <p class="aside">${phrases.testsHint} ${problem?.isOneARun ? phrases.oneARun : nothing}</p>
        <div class="row">
          ${button(phrases.generate, generate)} ${this.#exports.renderButtons(words)}
        </div>
        ${progress?.phase === 'read' ? progressBar(words, phrases.generating, progress, cancel) : nothing}
        ${this.#exports.renderNews(words)}
        <div role="alert" class="optional">${faultNote(words, fault)}</div>`,
    );
  }

  get #set(): TypedSet {
    const { count, distance, seed, solvable } = this.#fields;
    const { problem } = this.#batch;
    return {
      count: count.trim() || undefined,
      distance: distance.trim() || undefined,
      seed: seed.trim() || undefined,
      solvable: solvable || problem?.isAlwaysSolvable,
      layout: problem?.layout,
    };
  }

  /** All that decides the set. */
  get #recipe(): string {
    return JSON.stringify([keyOf(this.#batch.puzzle), this.#set]);
  }

  #change(change: () => unknown): void {
    change();
    this.#solver.host.requestUpdate();
  }

  async #make(options: JobOptions): Promise<Blob> {
    const { source, puzzle } = this.#batch;
    const recipe = this.#recipe;
    if (this.#made?.recipe === recipe && this.#made.input === source.input) return this.#made.file;

    const written = streamJob('generate', [puzzle, readTestSet(this.#set, MOST_TESTS)], options);
    const file = await gatherBlob(bytesOf(written), 'text/plain');
    const input = file.size > LARGEST_READ ? file : await file.text();
    throwIfAborted(options);
    this.#made = { recipe, file, input };
    // Text of the reader's own is never written over.
    const isFree = source.typed === '' || source.typed === this.#typed;
    if (isFree && typeof input === 'string' && !isLarge(input)) source.type((this.#typed = input));
    else source.attach({ input, origin: 'tests' });
    return file;
  }
}

async function* bytesOf(chunks: AsyncIterable<{ bytes: Uint8Array }>): AsyncGenerator<Uint8Array> {
  for await (const { bytes } of chunks) yield bytes;
}
