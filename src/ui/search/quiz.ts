import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { say } from '../../core/template.js';
import { rounded } from '../../drawing/geometry.js';
import { isRight, isRightAbout, type Quiz, type SearchState } from '../../model/search.js';
import { joinsFrontier, type Figure } from '../../search/method.js';
import type { Neighbour } from '../../search/snapshot.js';
import { button } from '../common/controls.js';
import type { StepContext } from './context.js';
import { renderEntry } from './entries.js';

/** Which neighbours will join the frontier? All that it takes to tell is shown with the question. */
export function renderQuiz(context: StepContext, quiz: Quiz, state: SearchState): TemplateResult {
  const { search } = context.words;
  const { remembers, bounds, frontier } = context.traits;
  const { question, isAnswered } = quiz;
  const { position, neighbours, known, bound = 0 } = question;
  const kind = frontier === 'stack' ? 'stack' : 'queue';
  const recorded: Figure[] = remembers === 'least-g' ? ['g'] : [];
  const deciding = bounds ? [bounds] : recorded;
  const isAllRight = isRight(quiz);
  const mark = isAllRight ? search.guessedRight : search.guessedWrong;
  const hasNext = isAnswered && state.at < state.end!;

  // Two buttons that stay where they are, so that a double click cannot skip the marks.
  return html`<div class="quiz">
    <div class="row">
      <p class="grow" role="status">
        ${
          isAnswered
            ? html`<b class=${isAllRight ? 'success' : 'error'}>${mark}</b>`
            : html`${say(search.question[kind], { position })}
              ${bounds && say(search.boundIs[bounds], { bound: rounded(bound) })}`
        }
      </p>
      <div class="row">
        ${button(search.checkAnswer, () => state.answer(), { isMain: !isAnswered, isOff: isAnswered })}
        ${button(search.nextQuestion, () => state.askNext(), { isMain: hasNext, isOff: !hasNext })}
      </div>
    </div>
    <div
      class="cards"
      .style=${`--cards:${neighbours.length + 1}`}
      role="group"
      aria-label=${search.neighbours}
    >
      <div class="entry current">
        ${renderEntry(context, question, deciding)}
        <b class="choice">${search.expandedNext}</b>
      </div>
      ${neighbours.map((neighbour) => {
        const entry = renderEntry(context, neighbour, deciding);
        if (isAnswered) return renderMarked(context, quiz, neighbour, entry);
        return html`<label class="entry neighbour">
          ${entry}
          <span class="choice">
            <input
              type="checkbox"
              .checked=${live(quiz.guesses.has(neighbour.position))}
              @change=${() => state.toggleGuess(neighbour.position)}
            />
            ${search.add[kind]}
          </span>
        </label>`;
      })}
    </div>
    <div class="entries known">
      <p class="small muted">${known.length > 0 ? search.known[remembers] : search.nothingKnown}</p>
      ${known.map((entry) => html`<div class="entry">${renderEntry(context, entry, recorded)}</div>`)}
    </div>
  </div>`;
}

function renderMarked(
  { words: { search }, traits }: StepContext,
  quiz: Quiz,
  neighbour: Neighbour,
  entry: unknown,
): unknown {
  const { fate } = neighbour;
  const isAsSaid = isRightAbout(quiz, neighbour);
  return html`<div class="entry neighbour ${joinsFrontier(neighbour) ? 'waiting' : 'left-out'}">
    ${entry}
    <span class="choice ${isAsSaid ? 'success' : 'error'}">
      <span
        ><b>${isAsSaid ? search.right : search.wrong}</b>
        ${fate === 'repeat' ? search.skipped[traits.remembers] : search.fates[fate]}</span
      >
    </span>
  </div>`;
}
