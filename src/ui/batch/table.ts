import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Page, PageRow } from '../../../worker/batch-jobs.js';
import type { BadEntry } from '../../batch/read/block.js';
import { describe } from '../../core/problem.js';
import { clip, formatNumber } from '../../core/template.js';
import { isPathKind, type AnswerKind } from '../../judge/answers.js';
import { inWords } from '../../judge/phrase.js';
import { expectedOf, onFlaw } from '../../judge/remarks.js';
import type { BatchState } from '../../model/batch.js';
import { reveal } from '../common/reveal.js';
import type { Words } from '../words.js';

/** One page of rows. While an output is being compared, its answers have a column beside ours. */
export function renderTable(words: Words, batch: BatchState, rows: Page['rows']): TemplateResult {
  const { at } = batch.selection;
  const { submission, comparison } = batch.judging;
  const kind =
    submission && (comparison?.verdict.answers ?? submission.rules.answers ?? 'distance');
  const sought = 'line' in at && (rows.find(({ line }) => line >= at.line) ?? rows.at(-1));
  const { common, batch: phrases } = words;
  const columns = columnsFor(kind);
  const headings = { distance: common.distance, path: common.path, yours: phrases.yours };

  const renderRow = (row: Page['rows'][number]): TemplateResult => {
    const mark = keyed(batch.selection, html`<mark ${ref(reveal)}>${row.line}</mark>`);
    const line = html`<td>${row === sought ? mark : row.line}</td>`;
    if ('fault' in row) return renderBadRow(words, row, line, columns.length);
    const isPlaying = batch.row?.line === row.line && batch.row.position === row.position;
    const cells = {
      distance: () => html`<td><b>${row.distance}</b></td>`,
      path: () => renderPath(words, batch, row, kind),
      yours: () => renderYours(words, row, kind!),
    };
    const position = html`<code>${row.position}</code>`;
    return html`<tr
      class=${row.isWrong ? 'wrong' : ''}
      aria-current=${batch.canPlayRows ? isPlaying : nothing}
      @click=${batch.canPlayRows ? () => batch.playRow(row, row.marked) : nothing}
    >
      ${line}
      <td>
        ${batch.canPlayRows ? html`<button type="button" class="link" title=${phrases.playRow}>${position}</button>` : position}
      </td>
      ${columns.map((column) => cells[column]())}
    </tr>`;
  };
  return html`<table class=${kind && isPathKind(kind) ? 'both-paths' : ''}>
    <thead>
      <tr>
        <th>${phrases.line}</th>
        <th>${common.position}</th>
        ${columns.map((column) => html`<th>${headings[column]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(renderRow)}
    </tbody>
  </table>`;
}

/** The reader's answer comes straight after the one of ours that it should match. */
function columnsFor(kind?: AnswerKind): ('distance' | 'path' | 'yours')[] {
  if (!kind) return ['distance', 'path'];
  return isPathKind(kind) ? ['path', 'yours'] : ['distance', 'yours', 'path'];
}

function renderPath(
  words: Words,
  batch: BatchState,
  row: PageRow,
  kind?: AnswerKind,
): TemplateResult {
  const notation = kind && isPathKind(kind) ? kind : batch.format === 'udlr' && 'udlr';
  const path = notation ? expectedOf(batch.puzzle.board, notation, row) : row.moves.join(' ');
  return html`<td class="path-cell">
    ${row.distance < 0 ? words.batch.unsolvable : html`<code>${path}</code>`}
  </td>`;
}

function renderYours(words: Words, { marked, isWrong }: PageRow, kind: AnswerKind): TemplateResult {
  const isPath = isPathKind(kind);
  const why = onFlaw(marked?.flaw, kind);
  const answer = marked && html`<code>${clip(`${marked.answer}`, isPath ? 60 : 10)}</code>`;
  return html`<td
    class="yours ${isPath ? 'path-cell' : ''}"
    title=${why ? inWords(why, words.judge, formatNumber) : nothing}
  >
    ${isWrong ? html`<span role="img" aria-label=${words.batch.wrong}>✗&nbsp;</span>` : nothing}${answer ?? (isWrong ? words.batch.missing : nothing)}
  </td>`;
}

function renderBadRow(
  words: Words,
  { text, fault }: BadEntry,
  line: unknown,
  span: number,
): TemplateResult {
  return html`<tr class="invalid">
    ${line}
    <td><code>${clip(text, 12)}</code></td>
    <td class="path-cell" colspan=${span}>
      <b>${words.batch.invalid}</b>
      ${describe({ ...fault, line: undefined }, words.problems).message}
    </td>
  </tr>`;
}
