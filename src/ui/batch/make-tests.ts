import { html, type TemplateResult } from 'lit';
import { readTestSet } from '../../batch/write/test-set.js';
import { streamJob, type JobOptions } from '../../client/jobs.js';
import type { Puzzle } from '../../core/puzzle.js';
import type { Model } from '../../model/model.js';
import { isLarge } from '../../model/text-source.js';
import { button, field, fold } from '../common/controls.js';
import { faultNote } from '../common/notes.js';
import { SolverTask } from '../controllers/solver-task.js';
import type { SolverController } from '../controllers/solver.js';
import type { Words } from '../words.js';
import { Exports } from './exports.js';

const MOST_TESTS = 20_000_000;
const LARGEST_READ = 2 ** 20;

type Fields = Record<'count' | 'distance' | 'seed', string>;

/** Writes the same test sets as the command's `generate`. */
export class TestsPanel {
  readonly #model: Model;
  readonly #solver: SolverController;
  readonly #tests: SolverTask<readonly [{ puzzle: Puzzle; fields: Fields }], string | Blob>;
  readonly #exports: Exports;
  #fields: Fields = { count: '10', distance: '', seed: '' };
  #request?: { puzzle: Puzzle; fields: Fields };

  constructor(model: Model, solver: SolverController) {
    this.#model = model;
    this.#solver = solver;
    this.#exports = new Exports(solver, () => ({
      name: 'tests.txt',
      subject: this.#fields,
      make: (options) => makeTests(model.scene.puzzle, this.#fields, options),
    }));
    let written = '';
    this.#tests = new SolverTask(solver, {
      question: () => this.#request?.puzzle === model.scene.puzzle && [this.#request],
      ask: async ([{ puzzle, fields }], options) => {
        const file = await makeTests(puzzle, fields, options);
        return file.size > LARGEST_READ ? file : file.text();
      },
      onAnswer: (tests) => {
        const { source } = model.batch;
        this.#request = undefined;
        // Text of the reader's own is never written over.
        const isFree = ['', written].includes(source.typed);
        if (isFree && typeof tests === 'string' && !isLarge(tests)) source.type((written = tests));
        else source.attach({ input: tests, origin: 'tests' });
      },
    });
  }

  render(words: Words): TemplateResult {
    const { batch, common } = words;
    const submit = (): void => {
      this.#request = { puzzle: this.#model.scene.puzzle, fields: this.#fields };
      this.#solver.resume();
    };
    const renderField = (
      name: keyof Fields,
      label: string,
      placeholder: string,
    ): TemplateResult => {
      const onInput = (text: string): unknown => (this.#fields = { ...this.#fields, [name]: text });
      return field(label, { value: this.#fields[name], onInput, submit, placeholder });
    };
    return fold(
      batch.makeTests,
      html`<div class="row fields">
          ${renderField('count', batch.count, common.all)}
          ${renderField('distance', common.distance, common.any)}
          ${renderField('seed', batch.seed, '1')}
        </div>
        <p class="aside">${batch.testsHint}</p>
        <div class="row">
          ${button(batch.generate, submit)} ${this.#exports.renderButtons(words)}
        </div>
        ${this.#exports.renderNews(words)}
        <div role="alert" class="optional">${faultNote(words, this.#tests.fault)}</div>`,
    );
  }
}

async function makeTests(puzzle: Puzzle, fields: Fields, options: JobOptions): Promise<Blob> {
  const [count, distance, seed] = Object.values(fields).map((text) => text.trim() || undefined);
  const set = readTestSet({ count, distance, seed }, MOST_TESTS);
  const parts: BlobPart[] = [];
  for await (const { bytes } of streamJob('generate', [puzzle, set], options))
    parts.push(bytes as BlobPart);
  return new Blob(parts, { type: 'text/plain' });
}
