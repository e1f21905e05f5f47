import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { FORMATS, type Format } from '../../batch/rows.js';
import { createBatch } from '../../client/batch.js';
import { swapTiles } from '../../core/position.js';
import {
  isJudgePuzzle,
  JUDGE_UNSOLVABLE,
  openingPosition,
  type Puzzle,
} from '../../core/puzzle.js';
import { say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import { Player } from '../../model/player.js';
import { button, select } from '../common/controls.js';
import { faultNote, progressBar, retryNote, statistic } from '../common/notes.js';
import type { SolverController } from '../controllers/solver.js';
import { playByKey } from '../game/keys.js';
import { JudgeView } from '../judge/view.js';
import type { View } from '../view.js';
import type { Words } from '../words.js';
import { renderFindings } from './findings.js';
import { Exports, type Exportable } from '../text/exports.js';
import { renderResults } from './results.js';
import { renderRowPlayer } from './row-player.js';
import { BatchRun } from './run.js';
import { renderSource } from '../text/source.js';

const FILE_NAMES: Record<Format, string> = {
  judge: 'answers.txt',
  paths: 'paths.txt',
  udlr: 'moves.txt',
  csv: 'answers.csv',
  jsonl: 'answers.jsonl',
};

export class BatchView implements View {
  readonly #model: Model;
  readonly #run: BatchRun;
  readonly #exports: Exports;
  readonly #judge: JudgeView;

  constructor(model: Model, solver: SolverController) {
    this.#model = model;
    this.#run = new BatchRun(model, solver);
    this.#exports = new Exports(solver, () => this.#answersFile);
    this.#judge = new JudgeView(model, solver);
  }

  render(words: Words): TemplateResult {
    const model = this.#model;
    const { options } = model;
    const { row } = model.batch;
    return html`<div class="view columns batch">
      <div>${options.shows('input') ? this.#renderInput(words) : nothing}</div>
      ${options.shows('results') ? this.#renderAnswers(words) : nothing}
      <div>
        ${this.#judge.render(words)}
        ${row && model.batch.canPlayRows ? keyed(`${row.line} ${row.position}`, renderRowPlayer(words, model, row, this.#judge)) : nothing}
      </div>
    </div>`;
  }

  onKey(event: KeyboardEvent): void {
    const player = this.#model.batch.row?.player;
    if (player instanceof Player) playByKey(event, player, (tile) => player.move(tile));
  }

  get #answersFile(): Exportable | undefined {
    const { question, format } = this.#model.batch;
    return (
      question && {
        name: FILE_NAMES[format],
        subject: question,
        make: (options) =>
          createBatch(
            () => question,
            () => options,
          ).blob(format),
      }
    );
  }

  #renderInput(words: Words): TemplateResult {
    const { source, puzzle, problem } = this.#model.batch;
    const sample = sampleFor(puzzle);
    return renderSource(words, source, {
      part: 'input',
      label: problem ? say(words.batch.inputFor, { problem: problem.title }) : words.batch.input,
      placeholder: `${words.batch.inputHint}\n${sample}`,
    });
  }

  #renderAnswers(words: Words): TemplateResult {
    const { batch } = this.#model;
    const { fault, isRunning } = this.#run;
    const { totals, page } = batch.rows;
    const offered = FORMATS.filter((format) => format !== 'udlr' || batch.puzzle.board.columns);
    const formats = offered.map((format): [Format, string] => [
      format,
      words.batch.formats[format],
    ]);
    return html`<div class="results stack" part="results">
      <div role="status" class="stack" aria-busy=${isRunning}>${this.#renderStatus(words)}</div>
      ${totals && !fault ? renderResults(words, batch, totals, page, this.#judge.answerColumn(words)) : html`<div class="rows"></div>`}
      ${this.#renderProgress(words)} ${this.#exports.renderNews(words)}
      <div class="row control" ?hidden=${!batch.question || !!fault}>
        ${select(words.batch.format, formats, batch.format, (format) => batch.setFormat(format))}
        ${this.#exports.renderButtons(words)}
      </div>
    </div>`;
  }

  #renderStatus(words: Words): unknown {
    const { batch } = this.#model;
    const { fault } = this.#run;
    const { totals } = batch.rows;
    if (!batch.question) {
      const trySample = (): void => batch.source.type(sampleFor(batch.puzzle));
      return html`<div class="blank">
        <p class="aside">${words.batch.noResults}</p>
        ${button(words.batch.trySample, trySample, { isMain: true })}
      </div>`;
    }
    if (fault) return faultNote(words, fault);
    return html`<div class="row scores">
        ${(['solved', 'unsolvable', 'invalid'] as const).map((kind) => statistic(words.batch[kind], totals?.[kind] ?? '…'))}
      </div>
      ${batch.report && renderFindings(words, batch, batch.report)}`;
  }

  #renderProgress(words: Words): unknown {
    const { batch } = this.#model;
    const { progress, isStopped } = this.#run;
    if (isStopped)
      return retryNote(words, words.batch.batchCancelled, () => batch.setCancelled(false));
    return (
      progress && progressBar(words, words.batch.solving, progress, () => batch.setCancelled(true))
    );
  }
}

function sampleFor(puzzle: Puzzle): string {
  const { size } = puzzle.board;
  const opening = openingPosition(puzzle);
  const other = isJudgePuzzle(puzzle) ? JUDGE_UNSOLVABLE : swapTiles(opening, size - 1, size - 2);
  return `3\n${opening}\n${other}\n${puzzle.goal}\n`;
}
