import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Page } from '../../../worker/batch-jobs.js';
import { PAGE_SIZE, type Filter } from '../../batch/results.js';
import type { Totals } from '../../batch/tally.js';
import { wholeNumber } from '../../core/numbers.js';
import { describe } from '../../core/problem.js';
import { clip, formatNumber, say } from '../../core/template.js';
import type { BatchState } from '../../model/batch.js';
import { button, select } from '../common/controls.js';
import { renderEntry } from '../common/entry.js';
import { histogram } from '../common/histogram.js';
import type { IconName } from '../common/icons.js';
import { reveal } from '../common/reveal.js';
import type { Words } from '../words.js';

/** One page of a batch's rows, and the ways to choose which. `page` is absent while it is fetched. */
export function renderResults(
  words: Words,
  batch: BatchState,
  totals: Totals,
  page?: Page,
): TemplateResult {
  const { filter, at } = batch.selection;
  const { common } = words;
  const pages = Math.ceil(countOf(filter, totals) / PAGE_SIZE);
  const isLong = countOf('all', totals) > PAGE_SIZE;
  const rows = page?.rows ?? [];
  const sought =
    'line' in at ? (rows.find(({ line }) => line >= at.line) ?? rows.at(-1)) : undefined;
  const choose = (distance: number): void =>
    batch.select({ filter: distance === filter ? 'all' : distance });
  return html`${isLong && totals.solved > 0 ? histogram(words, totals.histogram, { chosen: filter, choose }) : nothing}
    ${isLong || totals.invalid > 0 || filter !== 'all' ? renderFilters(words, batch, totals, isLong) : nothing}
    <div class="rows" tabindex="0" role="group" aria-label=${words.batch.answers}>
      <table ?hidden=${countOf('all', totals) === 0}>
        <thead>
          <tr>
            ${[words.batch.line, common.position, common.distance, common.path].map((name) => html`<th>${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map((row) => renderRow(words, batch, row, row === sought))}
        </tbody>
      </table>
    </div>
    ${pages > 1 ? renderPager(words, batch, pages, page) : nothing}`;
}

function renderRow(
  words: Words,
  batch: BatchState,
  row: Page['rows'][number],
  isSought: boolean,
): TemplateResult {
  const mark = keyed(batch.selection, html`<mark ${ref(reveal)}>${row.line}</mark>`);
  const line = html`<td>${isSought ? mark : row.line}</td>`;
  if ('fault' in row) {
    return html`<tr class="invalid">
      ${line}
      <td><code>${clip(row.text, 12)}</code></td>
      <td colspan="2">
        <b>${words.batch.invalid}</b>
        ${describe({ ...row.fault, line: undefined }, words.problems).message}
      </td>
    </tr>`;
  }
  const { position, distance, moves } = row;
  const isPlaying = batch.row?.line === row.line && batch.row.position === position;
  return html`<tr aria-current=${isPlaying} @click=${() => batch.playRow(row)}>
    ${line}
    <td>
      <button type="button" class="link" title=${words.batch.playRow}>
        <code>${position}</code>
      </button>
    </td>
    <td><b>${distance}</b></td>
    <td>${distance < 0 ? words.batch.unsolvable : html`<code>${moves.join(' ')}</code>`}</td>
  </tr>`;
}

function renderFilters(
  words: Words,
  batch: BatchState,
  totals: Totals,
  isLong: boolean,
): TemplateResult {
  const { filter: chosen } = batch.selection;
  const filters: [Filter, string][] = [
    ['all', words.common.all],
    ['invalid', words.batch.invalid],
    [-1, words.batch.unsolvable],
    ...totals.histogram.map((_, distance): [Filter, string] => [
      distance,
      `${words.common.distance} ${distance}`,
    ]),
  ];
  const choices = filters
    .filter(([filter]) => filter === chosen || countOf(filter, totals) > 0)
    .map(([filter, name]): [Filter, string] => [
      filter,
      `${name} (${formatNumber(countOf(filter, totals))})`,
    ]);
  const label = words.batch.line;
  const jump = (text: string): void =>
    batch.select({ filter: 'all', at: { line: wholeNumber(label, text, 1) } });
  return html`<div class="row spread filters control">
    ${select(words.batch.show, choices, chosen, (filter) => batch.select({ filter }))}
    ${isLong ? renderEntry(words, batch.typedLine, { label, action: words.batch.jump, use: jump }) : nothing}
  </div>`;
}

function renderPager(
  { batch: phrases }: Words,
  batch: BatchState,
  pages: number,
  shown?: Page,
): TemplateResult {
  const { at } = batch.selection;
  const page = shown?.page ?? ('page' in at ? at.page : 0);
  const turn = (label: string, icon: IconName, to: number): TemplateResult =>
    button(label, () => batch.select({ at: { page: to } }), {
      icon,
      isOff: to === page || to < 0 || to >= pages,
    });
  return html`<div class="row centred">
    ${turn(phrases.firstPage, 'first', 0)} ${turn(phrases.previousPage, 'back', page - 1)}
    <span role="status">${say(phrases.pageOf, { page: shown ? page + 1 : '…', pages })}</span>
    ${turn(phrases.nextPage, 'forward', page + 1)} ${turn(phrases.lastPage, 'last', pages - 1)}
  </div>`;
}

function countOf(filter: Filter, { solved, unsolvable, invalid, histogram }: Totals): number {
  if (filter === 'all') return solved + unsolvable + invalid;
  return filter === 'invalid' ? invalid : filter < 0 ? unsolvable : (histogram[filter] ?? 0);
}
