import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { formatNumber, say } from '../../core/template.js';
import { inWords } from '../../judge/phrase.js';
import { onFlaw } from '../../judge/remarks.js';
import type { MarkedCase } from '../../judge/verdict.js';
import type { ChosenRow } from '../../model/batch.js';
import type { Model } from '../../model/model.js';
import { PathReplay } from '../../model/path-replay.js';
import type { Player } from '../../model/player.js';
import { renderBoard } from '../board/board.js';
import { button } from '../common/controls.js';
import { reveal } from '../common/reveal.js';
import { lastMove, pathControls, pathList } from '../game/parts.js';
import type { Words } from '../words.js';

/** A depth-first path has thousands of moves, so they are listed so many at a time. */
const MOVES_LISTED = 40;

export function renderRowPlayer(words: Words, model: Model, row: ChosenRow): TemplateResult {
  const { line, position, player, attempt } = row;
  const isTheirs = player instanceof PathReplay;
  const choose = (label: string, theirs: boolean): TemplateResult =>
    button(label, () => model.batch.playRow(row, attempt, theirs), {
      isPressed: theirs === isTheirs,
    });
  return html`<div class="row-player card stack" ${ref(reveal)}>
    <div class="row">
      <p class="grow" role="status">
        <b>${words.batch.line} ${line}</b> <code>${position}</code>
        ${isTheirs ? nothing : renderNews(words, player)}
      </p>
      ${button(words.common.close, () => model.batch.closeRow(), { icon: 'close' })}
    </div>
    ${attempt ? html`<div class="row transport control">${choose(words.batch.yourPath, true)} ${choose(words.batch.shortestPath, false)}</div>` : nothing}
    ${isTheirs ? renderAttempt(words, model, player, attempt!) : renderGame(words, model, player)}
  </div>`;
}

function renderNews(words: Words, { game, solution }: Player): TemplateResult {
  return html`${lastMove(words, game)}
  ${solution?.distance === -1 ? words.play.unsolvableAdvice : nothing}`;
}

function renderGame(words: Words, model: Model, player: Player): TemplateResult {
  const hasControls = player.solution?.distance !== -1 && model.options.shows('controls');
  const pick = (tile: number): unknown => player.move(tile);
  return html`<div class="stage">
      ${renderBoard({ ...model.batch.puzzle, position: player.game.current, words: words.board, pick })}
    </div>
    ${hasControls ? [pathControls(words, model, player, { label: words.common.play, isMain: true }), pathList(words, player)] : nothing}`;
}

/** The reader's own path, which stops where it fails and says why. */
function renderAttempt(
  words: Words,
  model: Model,
  replay: PathReplay,
  { flaw, played = [] }: MarkedCase,
): TemplateResult {
  const { current: position, at, end } = replay;
  const illegal = flaw?.code === 'illegal-move' ? flaw.step : undefined;
  const highlight = at === end && Number(illegal) > 0 ? [Number(illegal)] : [];
  const why = onFlaw(flaw, model.batch.judging.comparison!.verdict.answers);
  const first = Math.max(0, Math.min(at, end - 1));
  const from = first - (first % MOVES_LISTED);
  const listed = played.slice(from, from + MOVES_LISTED);
  return html`<div class="stage">
      ${renderBoard({ ...model.batch.puzzle, position, highlight, words: words.board })}
    </div>
    ${model.options.shows('controls') ? pathControls(words, model, replay, { label: words.common.play }) : nothing}
    <ol class="path" start=${from + 1} aria-label=${words.batch.yourPath}>
      ${listed.map((tile, index) => html`<li class=${from + index < at ? 'done' : ''}>${tile}</li>`)}
      ${illegal && from + listed.length === end ? html`<li class="illegal">${illegal}</li>` : nothing}
    </ol>
    <p role="status" class=${at === end ? 'error' : 'aside'} aria-busy=${replay.isPlaying}>
      ${at === end ? why && inWords(why, words.judge, formatNumber) : say(words.common.stepOf, { at, end })}
    </p>`;
}
