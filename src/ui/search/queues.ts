import { html, nothing, type TemplateResult } from 'lit';
import { say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import type { Words } from '../words.js';
import type { QueueState } from '../../search/trace.js';
import { thumbnail } from '../board/thumbnail.js';

/** A queue as small boards. For a prediction, also the positions that have just left it. */
export function renderQueue(
  words: Words,
  model: Model,
  queue: QueueState,
  showsRecent: boolean,
): TemplateResult {
  const { end, expanded, found, head, tail, recent } = queue;
  const waiting = found - expanded;
  const thumbnails = (positions: string[]): unknown =>
    positions.map((one) => thumbnail(model.scene.puzzle.board, one));
  const hidden = waiting - head.length - tail.length;
  return html`<div class="stack">
      <p>
        <b>${words.search.queueFrom[end]}</b>
        <span class="aside">${say(words.search.queueCounts, { waiting, expanded, found })}</span>
      </p>
      <div class="queue" part="queue" role="group" aria-label=${words.search.queueFrom[end]}>
        ${thumbnails(head)}
        ${hidden > 0 ? html`<span class="aside">${say(words.search.more, { count: hidden })}</span>` : nothing}
        ${thumbnails(tail)}
      </div>
    </div>
    ${
      showsRecent && recent.length > 0
        ? html`<div class="stack">
            <p><b>${words.search.recent}</b></p>
            <div class="queue">${thumbnails(recent)}</div>
          </div>`
        : nothing
    }`;
}
