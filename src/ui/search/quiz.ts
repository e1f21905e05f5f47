import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { say } from '../../core/template.js';
import { rounded } from '../../drawing/geometry.js';
import { isRight, isRightAbout, type Quiz, type SearchState } from '../../model/search.js';
import type { Algorithm } from '../../search/method.js';
import { joinsFrontier, type Neighbour } from '../../search/snapshot.js';
import { button } from '../common/controls.js';
import { renderEntry, type Figure } from './entries.js';
import type { StepContext } from './context.js';

/** The figure that decides whether a neighbour joins, where one does. */
const DECIDING: Partial<Record<Algorithm, Figure[]>> = {
  astar: ['g'],
  iddfs: ['f'],
  idastar: ['f'],
};

/** Which neighbours will join the frontier? All that it takes to tell is shown with the question. */
export function renderQuiz(context: StepContext, quiz: Quiz, state: SearchState): TemplateResult {
  const { search } = context.words;
  const { algorithm } = context.method;
  const { question, isAnswered } = quiz;
  const { position, neighbours, known, bound } = question;
  const figures = DECIDING[algorithm] ?? [];
  const isAllRight = isRight(quiz);
  const mark = isAllRight ? search.guessedRight : search.guessedWrong;
  const asking = bound === undefined ? search.question : search.questionWithBound;
  const hasNext = isAnswered && state.at < state.end!;

  // Two buttons that stay where they are, so that a double click cannot skip the marks.
  return html`<div class="quiz">
    <div class="row">
      <p class="grow" role="status">
        ${
          isAnswered
            ? html`<b class=${isAllRight ? 'success' : 'error'}>${mark}</b>`
            : say(asking, { position, bound: rounded(bound ?? 0) })
        }
      </p>
      <div class="row">
        ${button(search.checkAnswer, () => state.answer(), { isMain: !isAnswered, isOff: isAnswered })}
        ${button(search.nextQuestion, () => state.askNext(), { isMain: hasNext, isOff: !hasNext })}
      </div>
    </div>
    <div class="entries" role="group" aria-label=${search.neighbours}>
      <div class="entry current">${renderEntry(context, question, figures)}</div>
      <span class="ellipsis muted" aria-hidden="true">→</span>
      ${neighbours.map((neighbour) => {
        const entry = renderEntry(context, neighbour, figures);
        if (isAnswered) return renderMarked(context, quiz, neighbour, entry);
        return html`<label class="entry neighbour">
          ${entry}
          <input
            type="checkbox"
            .checked=${live(quiz.guesses.has(neighbour.position))}
            @change=${() => state.toggleGuess(neighbour.position)}
          />
        </label>`;
      })}
    </div>
    <div>
      <p class="small muted">${known.length > 0 ? search.known[algorithm] : search.nothingKnown}</p>
      <div class="entries known">
        ${known.map((entry) => html`<div class="entry">${renderEntry(context, entry, algorithm === 'astar' ? figures : [])}</div>`)}
      </div>
    </div>
  </div>`;
}

function renderMarked(
  { words: { search } }: StepContext,
  quiz: Quiz,
  neighbour: Neighbour,
  entry: unknown,
): unknown {
  const isAsSaid = isRightAbout(quiz, neighbour);
  return html`<div class="entry neighbour ${joinsFrontier(neighbour) ? 'waiting' : 'left'}">
    ${entry}
    <b class="small ${isAsSaid ? 'success' : 'error'}">
      <span role="img" aria-label=${isAsSaid ? search.right : search.wrong}
        >${isAsSaid ? '✓' : '✗'}</span
      >
      ${search.fates[neighbour.fate]}
    </b>
  </div>`;
}
