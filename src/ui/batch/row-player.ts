import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { ChosenRow } from '../../model/batch.js';
import type { Model } from '../../model/model.js';
import { PathReplay } from '../../model/path-replay.js';
import type { Player } from '../../model/player.js';
import { renderBoard } from '../board/board.js';
import { button } from '../common/controls.js';
import { reveal } from '../common/reveal.js';
import { lastMove, pathControls, pathList } from '../game/parts.js';
import type { JudgeView } from '../judge/view.js';
import type { Words } from '../words.js';

export function renderRowPlayer(
  words: Words,
  model: Model,
  row: ChosenRow,
  judge?: JudgeView,
): TemplateResult {
  const { line, position, player, attempt } = row;
  const isTheirs = player instanceof PathReplay;
  const shortest = isTheirs ? nothing : renderGame(words, model, player);
  return html`<div class="row-player card stack" ${ref(reveal)}>
    <div class="row">
      <p class="grow" role="status">
        <b>${words.batch.line} ${line}</b> <code>${position}</code>
        ${isTheirs ? nothing : renderNews(words, player)}
      </p>
      ${button(words.common.close, () => model.batch.closeRow(), { icon: 'close' })}
    </div>
    ${attempt ? judge?.renderAttempt(words, row, shortest) : shortest}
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
