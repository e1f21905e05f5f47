import { html, nothing, type TemplateResult } from 'lit';
import type { Expansion, Frame } from '../../search/trace.js';
import { renderBoard } from '../board/board.js';
import { thumbnail } from '../board/thumbnail.js';
import type { Host } from '../host.js';
import type { Phrase } from '../language/language.js';
import * as words from '../language/words.js';
import { boardWords } from '../player/parts.js';
import type { Quiz } from './quiz.js';

type Neighbour = Expansion['neighbours'][number];

/** The position being expanded and its neighbours: as marked, or as a question. */
export function renderExpansion(host: Host, frame: Frame, quiz?: Quiz): TemplateResult {
  const isAsking = !!quiz?.isAsking(frame);
  const expansion = (isAsking && frame.next) || frame.last;
  const position = expansion?.position ?? frame.queues[0].head[0];
  return html`<div class="expansion">
    <div class="expanded">
      ${renderBoard({ board: host.scene.puzzle.board, position, words: boardWords(host) })}
      <code>${position}</code>
    </div>
    <div class="neighbours" role="group" aria-label=${host.say(words.neighbours)}>
      ${expansion?.neighbours.map((neighbour) => renderNeighbour(host, neighbour, isAsking, quiz))}
    </div>
  </div>`;
}

function renderNeighbour(
  host: Host,
  neighbour: Neighbour,
  isAsking: boolean,
  quiz?: Quiz,
): TemplateResult {
  const { position, isNew } = neighbour;
  if (quiz && isAsking) {
    const toggle = (): void => {
      quiz.toggle(position);
      host.update();
    };
    return html`<label class="neighbour">
      ${thumbnail(host.scene.puzzle.board, position)}
      <input type="checkbox" .checked=${quiz.guesses.has(position)} @change=${toggle} />
    </label>`;
  }
  const isRight = quiz?.isRight(neighbour);
  return html`<div class="neighbour ${isNew ? 'new' : 'seen'}">
    ${thumbnail(host.scene.puzzle.board, position)}
    <b>${host.say(isNew ? words.isNew : words.seen)}</b>
    ${quiz ? html`<span class=${isRight ? 'success' : 'error'}>${host.say(isRight ? words.right : words.wrong)}</span>` : nothing}
  </div>`;
}

export function renderCode(
  { say, options }: Host,
  { last, next }: Frame,
  isAsking: boolean,
): TemplateResult {
  const lines: Phrase[] = [
    words.firstCode[options.searchFrom],
    words.whileCode,
    words.takeCode,
    words.forCode,
    words.addCode,
    words.skipCode,
  ];
  let lit: Phrase = last?.neighbours.some(({ isNew }) => isNew) ? words.addCode : words.skipCode;
  if (!last) lit = lines[0];
  if (last && !next) lit = words.whileCode;
  if (isAsking) lit = words.forCode;
  return html`<ol class="code">
    ${lines.map((line) => html`<li aria-current=${line === lit ? 'step' : 'false'}>${say(line)}</li>`)}
  </ol>`;
}
