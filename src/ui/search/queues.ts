import { html, nothing, type TemplateResult } from 'lit';
import type { QueueState } from '../../search/trace.js';
import { thumbnail } from '../board/thumbnail.js';
import type { Host } from '../host.js';
import * as words from '../language/words.js';

/** A queue as small boards. For a prediction, also the positions that have just left it. */
export function renderQueue(host: Host, queue: QueueState, showsRecent: boolean): TemplateResult {
  const { say } = host;
  const { end, expanded, found, head, tail, recent } = queue;
  const waiting = found - expanded;
  const thumbnails = (positions: string[]): unknown =>
    positions.map((one) => thumbnail(host.scene.puzzle.board, one));
  const hidden = waiting - head.length - tail.length;
  return html`<div class="stack">
      <p>
        <b>${say(words.queueFrom[end])}</b>
        <span class="aside">${say(words.queueCounts, { waiting, expanded, found })}</span>
      </p>
      <div class="queue" part="queue" role="group" aria-label=${say(words.queueFrom[end])}>
        ${thumbnails(head)}
        ${hidden > 0 ? html`<span class="aside">${say(words.more, { count: hidden })}</span>` : nothing}
        ${thumbnails(tail)}
      </div>
    </div>
    ${
      showsRecent && recent.length > 0
        ? html`<div class="stack">
            <p><b>${say(words.recent)}</b></p>
            <div class="queue">${thumbnails(recent)}</div>
          </div>`
        : nothing
    }`;
}
