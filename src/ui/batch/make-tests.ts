import { html, type TemplateResult } from 'lit';
import { readTestSet } from '../../batch/write/test-set.js';
import { streamJob, type JobOptions } from '../../client/jobs.js';
import { button, Field, Fold, faultNote } from '../common/controls.js';
import type { Query } from '../common/work.js';
import type { Host } from '../host.js';
import * as words from '../language/words.js';
import { Exporter } from './exporter.js';
import { isLarge, type TextSource } from './source.js';

const MOST_TESTS = 20_000_000;
const LARGEST_READ = 2 ** 20;

/** Writes the same test sets as the command's `generate`. */
export class TestsPanel {
  readonly #host: Host;
  readonly #fold = new Fold();
  readonly #count = new Field('10');
  readonly #distance = new Field();
  readonly #seed = new Field();
  readonly #tests: Query<string | Blob>;
  readonly #exporter: Exporter;

  constructor(host: Host, source: TextSource) {
    this.#host = host;
    this.#exporter = new Exporter(host);
    let written = '';
    this.#tests = host.work.query((tests) => {
      // Text of the reader's own is never written over.
      const isFree = ['', written].includes(source.typed);
      if (isFree && typeof tests === 'string' && !isLarge(tests)) source.type((written = tests));
      else source.attach(tests, words.generatedTests);
    });
  }

  render(): TemplateResult {
    const host = this.#host;
    const { say } = host;
    const tests = this.#tests;
    const generate = (): void => {
      tests.clear();
      tests.ask(host.scene.puzzle, [], async (options) => {
        const file = await this.#make(options);
        return file.size > LARGEST_READ ? file : file.text();
      });
    };
    return this.#fold.render(
      say(words.makeTests),
      html`<div class="row fields">
          ${this.#count.render(say(words.count), generate, say(words.all))}
          ${this.#distance.render(say(words.distance), generate, say(words.any))}
          ${this.#seed.render(say(words.seed), generate, '1')}
        </div>
        <p class="aside">${say(words.testsHint)}</p>
        ${this.#exporter.render(tests.value, 'tests.txt', this.#make, button(host, tests.isRunning ? words.writing : words.generate, generate))}

        <div role="alert" class="optional">${faultNote(host, tests.fault)}</div>`,
    );
  }

  readonly #make = async (options: JobOptions): Promise<Blob> => {
    const [count, distance, seed] = [this.#count, this.#distance, this.#seed].map(
      ({ value }) => value.trim() || undefined,
    );
    const set = readTestSet({ count, distance, seed }, MOST_TESTS);
    const parts: BlobPart[] = [];
    for await (const { bytes } of streamJob('generate', [this.#host.scene.puzzle, set], options))
      parts.push(bytes as BlobPart);
    return new Blob(parts, { type: 'text/plain' });
  };
}
