import { html, nothing, type TemplateResult } from 'lit';
import type { Puzzle } from '../../core/puzzle.js';
import { say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import { thumbnail } from '../board/thumbnail.js';
import { button } from '../common/controls.js';
import { statistic } from '../common/notes.js';
import type { SolverController } from '../controllers/solver.js';
import { playByKey } from '../game/keys.js';
import {
  gameBoard,
  historyButtons,
  lastMove,
  pathControls,
  pathList,
  promptInWords,
} from '../game/parts.js';
import type { View } from '../view.js';
import type { Words } from '../words.js';
import { SetupPanel } from './setup.js';

export class PlayView implements View {
  readonly #model: Model;
  readonly #setup: SetupPanel;

  constructor(model: Model, solver: SolverController) {
    this.#model = model;
    this.#setup = new SetupPanel(model, solver);
  }

  render(words: Words): TemplateResult {
    const model = this.#model;
    const { options } = model;
    return html`<div class="view play">
      ${options.shows('board') ? html`<div class="stage">${gameBoard(words, model)}</div>` : nothing}
      <div class="side stack">
        ${options.shows('status') ? this.#renderStatus(words) : html`<p class="unseen" role="status">${lastMove(words, model.play.player.game)}</p>`}
        ${options.shows('controls') ? this.#renderControls(words) : nothing}
        ${this.#canSetUp ? this.#setup.render(words) : nothing}
      </div>
    </div>`;
  }

  onKey(event: KeyboardEvent): void {
    playByKey(event, this.#model.play.player, (tile) => this.#model.pick(tile));
  }

  get #canSetUp(): boolean {
    const { options } = this.#model;
    return options.shows('setup') && !options.get('locked');
  }

  get #isKnownUnsolvable(): boolean {
    return this.#model.options.hasHints && this.#model.play.player.solution?.distance === -1;
  }

  #renderStatus(words: Words): TemplateResult {
    const { puzzle } = this.#model.scene;
    const { game, record, solution } = this.#model.play.player;
    const toGo = !solution ? '…' : solution.distance < 0 ? '–' : solution.distance;
    return html`<div class="goal">
        ${thumbnail(puzzle.board, puzzle.goal)}
        <p><b>${words.play.goal}</b> ${words.play.goals[kindOfGoal(puzzle)]}</p>
      </div>
      <div class="standing" role="status">
        <p class="advice">${lastMove(words, game)} ${this.#renderAdvice(words)}</p>
        <div class="scores row">
          ${statistic(words.play.movesMade, record.moves.length)}
          ${this.#model.options.hasHints ? statistic(words.play.toGo, toGo) : nothing}
        </div>
      </div>`;
  }

  #renderAdvice(words: Words): unknown {
    const { play } = words;
    const { prompt, result } = this.#model.play;
    if (prompt) return html`<b>${promptInWords(words, prompt)}</b>`;
    if (this.#isKnownUnsolvable) return html`<b>${play.unsolvableAdvice}</b>`;
    if (result?.optimal !== undefined) {
      const { moves, optimal, assisted } = result;
      const score =
        moves === optimal
          ? say(play.solvedOptimally, { moves })
          : say(play.solvedIn, { moves, optimal });
      return html`<b class="success">${score} ${assisted ? play.withHelp : ''}</b>`;
    }
    if (this.#model.current === this.#model.scene.puzzle.goal) return play.atGoal;
    return html`<span class="control">${play.playAdvice}</span>
      <span class="keys control">${play.keysAdvice}</span>`;
  }

  #renderControls(words: Words): TemplateResult {
    const model = this.#model;
    const { play } = model;
    const isOver = model.current === model.scene.puzzle.goal;
    return html`<div class="row control">
        ${historyButtons(words, model)}
        ${this.#model.options.hasHints ? button(words.play.hint, () => play.hint(), { isOff: !play.player.solution?.moves.length }) : nothing}
        ${this.#canSetUp ? button(words.play.shuffle, () => this.#setup.shuffle(), { isMain: isOver }) : nothing}
      </div>
      ${this.#model.options.hasHints ? this.#renderSolution(words) : nothing}`;
  }

  #renderSolution(words: Words): unknown {
    const model = this.#model;
    const { player, isPathShown } = model.play;
    if (!this.#isKnownUnsolvable) {
      return html`${pathControls(words, model, player, { label: words.play.playSolution })}
      ${isPathShown ? pathList(words, player) : nothing}`;
    }
    const canExplain = model.options.get('views').includes('proof') && model.options.shows('tabs');
    return canExplain
      ? button(words.play.seeWhy, () => model.set('view', 'proof'), { isMain: true })
      : nothing;
  }
}

/** Only a board's usual goal has a name in words. */
function kindOfGoal({ board, goal }: Puzzle): keyof Words['play']['goals'] {
  if (goal !== board.defaultGoal) return 'other';
  if (board.columns) return 'grid';
  return ['diamond', 'tricky-six'].includes(board.name) ? 'ring' : 'other';
}
