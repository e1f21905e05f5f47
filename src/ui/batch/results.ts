import { html, nothing, type TemplateResult } from 'lit';
import type { Page } from '../../../worker/batch-jobs.js';
import { PAGE_SIZE, type Filter } from '../../batch/results.js';
import { describe } from '../../core/problem.js';
import type { Totals } from '../../batch/tally.js';
import { clip } from '../../core/template.js';
import { button, Field, select, type ButtonOptions } from '../common/controls.js';
import { histogram } from '../common/histogram.js';
import type { Host } from '../host.js';
import { formatNumber, type Phrase } from '../language/language.js';
import * as words from '../language/words.js';
import type { RowPlayer } from './row-player.js';
import type { BatchRun } from './run.js';

/** One page of a batch's rows, and the ways to choose which. */
export class ResultsTable {
  readonly #host: Host;
  readonly #run: BatchRun;
  readonly #player: RowPlayer;
  readonly #line = new Field();

  constructor(host: Host, run: BatchRun, player: RowPlayer) {
    this.#host = host;
    this.#run = run;
    this.#player = player;
  }

  render({ page, rows, totals }: Page): TemplateResult {
    const { say } = this.#host;
    const run = this.#run;
    const { filter, at } = run.selection;
    const pages = Math.ceil(countOf(filter, totals) / PAGE_SIZE);
    const isLong = countOf('all', totals) > PAGE_SIZE;
    const sought = 'line' in at ? rows.find(({ line }) => line >= at.line) : undefined;
    const choose = (distance: number): void =>
      run.select({ filter: distance === filter ? 'all' : distance });
    return html`${isLong && totals.solved > 0 ? histogram(say, totals.histogram, { chosen: filter, choose }) : nothing}
      ${isLong || totals.invalid > 0 || filter !== 'all' ? this.#renderFilters(totals, isLong) : nothing}
      <table ?hidden=${rows.length === 0}>
        <thead>
          <tr>
            ${[words.line, words.position, words.distance, words.path].map((word) => html`<th>${say(word)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map((row) => this.#renderRow(row, row === sought))}
        </tbody>
      </table>
      ${pages > 1 ? this.#renderPager(page, pages) : nothing}`;
  }

  #renderRow(row: Page['rows'][number], isSought: boolean): TemplateResult {
    const { say } = this.#host;
    const line = html`<td>${isSought ? html`<mark>${row.line}</mark>` : row.line}</td>`;
    if ('fault' in row) {
      return html`<tr class="invalid">
        ${line}
        <td><code>${clip(row.text, 12)}</code></td>
        <td colspan="2">
          <b>${say(words.invalid)}</b>
          ${describe({ ...row.fault, line: undefined }, this.#host.wording).message}
        </td>
      </tr>`;
    }
    const { position, distance, moves } = row;
    return html`<tr
      aria-current=${this.#player.isShowing(row)}
      @click=${() => this.#player.choose(row)}
    >
      ${line}
      <td>
        <button type="button" class="link" title=${say(words.playRow)}>
          <code>${position}</code>
        </button>
      </td>
      <td><b>${distance}</b></td>
      <td>${distance < 0 ? say(words.unsolvable) : html`<code>${moves.join(' ')}</code>`}</td>
    </tr>`;
  }

  #renderFilters(totals: Totals, isLong: boolean): TemplateResult {
    const host = this.#host;
    const { say } = host;
    const run = this.#run;
    const { filter: chosen } = run.selection;
    const filters: [Filter, string][] = [
      ['all', say(words.all)],
      ['invalid', say(words.invalid)],
      [-1, say(words.unsolvable)],
      ...totals.histogram.map((_, distance): [Filter, string] => [
        distance,
        `${say(words.distance)} ${distance}`,
      ]),
    ];
    const choices = filters
      .filter(([filter]) => filter === chosen || countOf(filter, totals) > 0)
      .map(([filter, name]): [Filter, string] => [
        filter,
        `${name} (${formatNumber(countOf(filter, totals))})`,
      ]);
    const jump = (): void =>
      run.select({ filter: 'all', at: { line: Number(this.#line.value.replace(/\D/g, '')) } });
    return html`<div class="row spread">
      ${select(host, words.show, choices, chosen, (filter) => run.select({ filter }))}
      <div class="row" ?hidden=${!isLong}>
        ${this.#line.render(say(words.line), jump)} ${button(host, words.jump, jump)}
      </div>
    </div>`;
  }

  #renderPager(page: number, pages: number): TemplateResult {
    const host = this.#host;
    const turn = (word: Phrase, icon: ButtonOptions['icon'], to: number): TemplateResult =>
      button(host, word, () => this.#run.select({ at: { page: to } }), {
        icon,
        isOff: to === page || to < 0 || to >= pages,
      });
    return html`<div class="row centred">
      ${turn(words.firstPage, 'first', 0)} ${turn(words.previousPage, 'back', page - 1)}
      <span role="status">${host.say(words.pageOf, { page: page + 1, pages })}</span>
      ${turn(words.nextPage, 'forward', page + 1)} ${turn(words.lastPage, 'last', pages - 1)}
    </div>`;
  }
}

function countOf(filter: Filter, { solved, unsolvable, invalid, histogram }: Totals): number {
  if (filter === 'all') return solved + unsolvable + invalid;
  return filter === 'invalid' ? invalid : (histogram[filter] ?? unsolvable);
}
