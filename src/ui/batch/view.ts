import { html, nothing, type TemplateResult } from 'lit';
import type { BatchSpec } from '../../../worker/batch-jobs.js';
import { FORMATS, type Format } from '../../batch/rows.js';
import { createBatch } from '../../client/batch.js';
import { swapTiles } from '../../core/position.js';
import {
  isJudgePuzzle,
  JUDGE_UNSOLVABLE,
  openingPosition,
  type Puzzle,
} from '../../core/puzzle.js';
import { button, faultNote, progressBar, select, statistic } from '../common/controls.js';
import type { Host, Playback, View } from '../host.js';
import * as words from '../language/words.js';
import { ComparePanel } from './compare.js';
import { Exporter } from './exporter.js';
import { TestsPanel } from './make-tests.js';
import { ResultsTable } from './results.js';
import { RowPlayer } from './row-player.js';
import { BatchRun } from './run.js';
import { TextSource } from './source.js';

const FILE_NAMES: Record<Format, string> = {
  judge: 'answers.txt',
  paths: 'paths.txt',
  udlr: 'moves.txt',
  csv: 'answers.csv',
  jsonl: 'answers.jsonl',
};

export class BatchView implements View {
  readonly run: BatchRun;
  readonly #host: Host;
  readonly source: TextSource;
  readonly #rowPlayer: RowPlayer;
  readonly #table: ResultsTable;
  readonly #exporter: Exporter;
  readonly #compare: ComparePanel;
  readonly #tests: TestsPanel;
  #format: Format = 'judge';

  constructor(host: Host) {
    this.#host = host;
    this.source = new TextSource(host);
    this.run = new BatchRun(host, this.source);
    this.#rowPlayer = new RowPlayer(host, this.run);
    this.#table = new ResultsTable(host, this.run, this.#rowPlayer);
    this.#exporter = new Exporter(host);
    this.#compare = new ComparePanel(host, this.#rowPlayer);
    this.#tests = new TestsPanel(host, this.source);
  }

  get playback(): Playback | undefined {
    return this.#rowPlayer.playback;
  }

  prepare(): void {
    this.#rowPlayer.playback?.prepare();
    this.#compare.prepare(this.run.spec);
  }

  render(): TemplateResult {
    const host = this.#host;
    const { spec, page } = this.run;
    const sample = sampleFor(host.scene.puzzle);
    const offer = spec
      ? nothing
      : button(host, words.trySample, () => this.source.type(sample), { isMain: true });
    return html`<div class="columns batch">
      <div class="stack">
        ${this.source.render('input', words.input, `${host.say(words.inputHint)}\n\n${sample}`, offer)}
        ${this.#rowPlayer.render()}
      </div>
      <div class="stack results" part="results">
        <div role="status" class="stack" aria-busy=${this.run.summary.isRunning}>
          ${spec ? this.#renderStatus() : html`<p class="aside blank">${host.say(words.noResults)}</p>`}
        </div>
        ${this.#renderProgress()} ${spec && page.value && this.#renderExport(spec)}
        ${page.value && this.#table.render(page.value)}
      </div>
      <div>${this.#compare.render()} ${this.#tests.render()}</div>
    </div>`;
  }

  #renderStatus(): unknown {
    const { say } = this.#host;
    const { summary, page, isCancelled } = this.run;
    if (summary.fault) return faultNote(this.#host, summary.fault);
    const totals = page.value?.totals;
    const whole = summary.progress || isCancelled ? undefined : summary.value;
    // Each bad line has a row of its own, so only what concerns the whole batch is listed.
    return html`<div class="row scores">
        ${totals && [statistic(say(words.solved), totals.solved), statistic(say(words.unsolvable), totals.unsolvable), statistic(say(words.invalid), totals.invalid)]}
      </div>
      ${whole?.findings.map((fault) => faultNote(this.#host, fault))}`;
  }

  #renderProgress(): unknown {
    const host = this.#host;
    const { run } = this;
    const { progress } = run.summary;
    if (progress?.phase === 'read')
      return progressBar(host, host.say(words.solving), progress, () => run.cancel());
    if (!run.isCancelled || !run.spec) return nothing;
    return html`<div class="row">
      <p class="note grow">${host.say(words.batchCancelled)}</p>
      ${button(host, words.tryAgain, () => run.summary.reset())}
    </div>`;
  }

  #renderExport(spec: BatchSpec): TemplateResult {
    const { say } = this.#host;
    const format = this.#format;
    const choose = (chosen: Format): void => {
      this.#format = chosen;
      this.#exporter.clear();
    };
    return this.#exporter.render(
      spec,
      FILE_NAMES[format],
      (options) =>
        createBatch(
          () => spec,
          () => options,
        ).blob(format),
      select(
        this.#host,
        words.output,
        FORMATS.map((one) => [one, say(words.formats[one])]),
        format,
        choose,
      ),
    );
  }
}

function sampleFor(puzzle: Puzzle): string {
  const {
    board: { size },
    goal,
  } = puzzle;
  const opening = openingPosition(puzzle);
  const other = isJudgePuzzle(puzzle) ? JUDGE_UNSOLVABLE : swapTiles(opening, size - 1, size - 2);
  return `3\n${opening}\n${other}\n${goal}\n`;
}
