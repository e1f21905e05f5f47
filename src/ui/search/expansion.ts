import { html, nothing, type TemplateResult } from 'lit';
import type { Model } from '../../model/model.js';
import type { Words } from '../words.js';
import type { Expansion, Frame } from '../../search/trace.js';
import { renderBoard } from '../board/board.js';
import { thumbnail } from '../board/thumbnail.js';

import type { Quiz } from '../../model/search.js';

type Neighbour = Expansion['neighbours'][number];

/** The position being expanded and its neighbours: as marked, or as a question. */
export function renderExpansion(
  words: Words,
  model: Model,
  frame: Frame,
  quiz?: Quiz,
): TemplateResult {
  const isAsking = !!quiz && isAskingAt(quiz, frame);
  const expansion = (isAsking && frame.next) || frame.last;
  const position = expansion?.position ?? frame.queues[0].head[0];
  return html`<div class="expansion">
    <div class="expanded">
      ${renderBoard({ board: model.scene.puzzle.board, position, words: words.board })}
      <code>${position}</code>
    </div>
    <div class="neighbours" role="group" aria-label=${words.search.neighbours}>
      ${expansion?.neighbours.map((neighbour) => renderNeighbour(words, model, neighbour, isAsking, quiz))}
    </div>
  </div>`;
}

function renderNeighbour(
  words: Words,
  model: Model,
  neighbour: Neighbour,
  isAsking: boolean,
  quiz?: Quiz,
): TemplateResult {
  const { position, isNew } = neighbour;
  if (quiz && isAsking) {
    const toggle = (): void => {
      if (!quiz.guesses.delete(position)) quiz.guesses.add(position);
      model.search.setQuiz(quiz);
    };
    return html`<label class="neighbour">
      ${thumbnail(model.scene.puzzle.board, position)}
      <input type="checkbox" .checked=${quiz.guesses.has(position)} @change=${toggle} />
    </label>`;
  }
  const isRight = quiz?.guesses.has(position) === isNew;
  return html`<div class="neighbour ${isNew ? 'new' : 'seen'}">
    ${thumbnail(model.scene.puzzle.board, position)}
    <b>${isNew ? words.search.isNew : words.search.seen}</b>
    ${quiz ? html`<span class=${isRight ? 'success' : 'error'}>${isRight ? words.search.right : words.search.wrong}</span>` : nothing}
  </div>`;
}

export function renderCode(
  words: Words,
  { options }: Model,
  { last, next }: Frame,
  isAsking: boolean,
): TemplateResult {
  const lines: string[] = [
    words.search.firstCode[options.get('searchFrom')],
    words.search.whileCode,
    words.search.takeCode,
    words.search.forCode,
    words.search.addCode,
    words.search.skipCode,
  ];
  let lit: string = last?.neighbours.some(({ isNew }) => isNew)
    ? words.search.addCode
    : words.search.skipCode;
  if (!last) lit = lines[0];
  if (last && !next) lit = words.search.whileCode;
  if (isAsking) lit = words.search.forCode;
  return html`<ol class="code">
    ${lines.map((line) => html`<li aria-current=${line === lit ? 'step' : 'false'}>${line}</li>`)}
  </ol>`;
}

/** The marks wait for the step that they are about, which arrives a moment after the answer. */
export function isAskingAt(quiz: Quiz, { step }: Frame): boolean {
  return !quiz.isAnswered || step !== quiz.step + 1;
}
