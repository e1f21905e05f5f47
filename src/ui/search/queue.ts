import { html, nothing, type TemplateResult } from 'lit';
import { say } from '../../core/template.js';
import { rounded } from '../../drawing/geometry.js';
import type { Side } from '../../search/frame.js';
import type { Entry } from '../../search/snapshot.js';
import { entryWidth, figuresOf, renderEntry } from './entries.js';
import { meetingOf, type StepContext } from './context.js';
import type { Room } from './room.js';

/** In ems, as in the style sheet. */
const ENTRY_GAP = 0.2;
const QUEUE_GAP = 0.8;
const ELLIPSIS = 1.2;
const LEAST_QUEUE_WIDTH = 15;

/** Each end's frontier in one row, first to be taken first, with as many as there is room for. */
export function renderQueues(context: StepContext, { width, em }: Room): TemplateResult {
  const { sides } = context.frame;
  const across = width / em >= sides.length * LEAST_QUEUE_WIDTH ? sides.length : 1;
  const each = (width / em - (across - 1) * QUEUE_GAP) / across;
  return html`<div
    class="queues"
    .style=${`--across:${across};--figure-lines:${Math.ceil(figuresOf(context).length / 2)}`}
  >
    ${sides.map((side) => renderQueue(context, side, each))}
  </div>`;
}

function renderQueue(context: StepContext, side: Side, width: number): TemplateResult {
  const { words, method, frame } = context;
  const { search } = words;
  const { waiting } = side;
  const title =
    method.algorithm === 'bfs' ? search.queueFrom[side.end] : search.frontiers[method.algorithm];
  const figures = figuresOf(context);
  const { bound } = frame.next ?? frame.last ?? {};
  const notes = [
    say(search.queueCounts, { waiting }),
    bound !== undefined && say(search.bound, { bound: rounded(bound) }),
    figures.includes('h*') && search.truth,
  ];

  const pitch = entryWidth(context) + ENTRY_GAP;
  const known = [...side.frontier, ...side.tail];
  const isWhole = waiting === known.length && waiting * pitch <= width + ENTRY_GAP;
  const places = isWhole ? waiting : Math.max(1, Math.floor((width - ELLIPSIS) / pitch));
  const tail = isWhole ? side.tail : side.tail.slice(side.tail.length - Math.floor(places / 4));
  const head = side.frontier.slice(0, places - tail.length);
  const meeting = meetingOf(context)?.position;
  const renderAll = (entries: Entry[]): unknown =>
    entries.map(
      (entry) =>
        html`<div class="entry ${entry.position === meeting ? 'meets' : 'waiting'}">
          ${renderEntry(context, entry, figures)}
        </div>`,
    );
  const more = say(search.more, { count: waiting - head.length - tail.length });
  return html`<div>
    <p class="small">
      <b>${title}</b> <span class="muted">${notes.filter(Boolean).join(' · ')}</span>
    </p>
    <div class="queue entries" part="queue" role="group" aria-label=${title}>
      ${renderAll(head)}
      ${isWhole ? nothing : html`<span class="muted ellipsis" title=${more}>…<span class="unseen">${more}</span></span>`}
      ${renderAll(tail)}
    </div>
  </div>`;
}
