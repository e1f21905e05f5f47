import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { ChosenRow } from '../../model/batch.js';
import type { Model } from '../../model/model.js';
import { renderBoard } from '../board/board.js';
import { button } from '../common/controls.js';
import { reveal } from '../common/reveal.js';
import { lastMove, pathControls, pathList } from '../game/parts.js';
import type { Words } from '../words.js';

export function renderRowPlayer(
  words: Words,
  model: Model,
  { line, position, player }: ChosenRow,
): TemplateResult {
  const { board, goal } = model.scene.puzzle;
  const isUnsolvable = player.solution?.distance === -1;
  const hasControls = !isUnsolvable && model.options.shows('controls');
  const pick = (tile: number): unknown => player.move(tile);
  return html`<div class="row-player card stack" ${ref(reveal)}>
    <div class="row">
      <p class="grow" role="status">
        <b>${words.batch.line} ${line}</b> <code>${position}</code> ${lastMove(words, player.game)}
        ${isUnsolvable ? words.play.unsolvableAdvice : nothing}
      </p>
      ${button(words.common.close, () => model.batch.closeRow(), { icon: 'close' })}
    </div>
    <div class="stage">
      ${renderBoard({ board, goal, position: player.game.current, words: words.board, pick })}
    </div>
    ${hasControls ? [pathControls(words, model, player, { label: words.common.play, isMain: true }), pathList(words, player)] : nothing}
  </div>`;
}
