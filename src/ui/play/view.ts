import { html, nothing, type TemplateResult } from 'lit';
import { thumbnail } from '../board/thumbnail.js';
import { button, statistic } from '../common/controls.js';
import type { Host, View } from '../host.js';
import * as words from '../language/words.js';
import { gameBoard, historyButtons, lastMove, pathControls } from '../player/parts.js';
import type { Player } from '../player/player.js';
import type { Session } from '../player/session.js';
import { SetupPanel } from './setup-panel.js';

export class PlayView implements View {
  readonly playback: Player;
  readonly #host: Host;
  readonly #session: Session;
  readonly #setup: SetupPanel;
  /** The position that a hint was asked for. */
  #hinted?: string;

  constructor(host: Host, session: Session) {
    this.#host = host;
    this.#session = session;
    this.playback = session.player;
    this.#setup = new SetupPanel(host, session);
  }

  prepare(): void {
    const { current, help } = this.playback.game;
    if (this.#hinted !== current || !help || this.#host.tag.noHints) this.#hinted = undefined;
    this.#session.prepare();
    this.playback.prepare();
    this.#setup.prepare();
  }

  render(): TemplateResult {
    const host = this.#host;
    const { say, scene } = host;
    const player = this.playback;
    const { game, route } = player;
    const hasHints = !host.tag.noHints;
    const isUnsolvable = route?.distance === -1;
    const next = route?.moves[route.at];
    const hint = this.#hinted ? next : undefined;
    const toGo = !route ? '…' : isUnsolvable ? '–' : String(route.distance - route.at);
    const showProof = (): unknown => (host.tag.view = 'proof');
    return html`<div class="columns">
      ${gameBoard(host, player, this.#session, { marked: hint })}
      <div class="stack">
        <div class="row scores">
          <div class="row grow" role="status">
            ${lastMove(host, player)} ${statistic(say(words.movesMade), String(game.played.length))}
            ${hasHints ? statistic(say(words.toGo), toGo) : nothing}
          </div>
          <p class="statistic">
            <span>${say(words.goal)}</span> ${thumbnail(host.scene.puzzle.board, scene.puzzle.goal)}
          </p>
        </div>
        <p role="status" class="advice">${this.#advice(hint)}</p>
        ${isUnsolvable && host.options.views.includes('proof') ? button(host, words.seeWhy, showProof, { isMain: true }) : nothing}
        ${hasHints && !isUnsolvable ? pathControls(host, player, words.playSolution, game.help === 'solution') : nothing}
        <div class="row">
          ${historyButtons(host, player)}
          ${hasHints ? button(host, words.hint, () => this.#giveHint(), { isOff: !next }) : nothing}
          ${button(host, words.shuffle, () => this.#setup.shuffle())}
        </div>
        ${this.#setup.render()}
      </div>
    </div>`;
  }

  #giveHint(): void {
    const { game } = this.playback;
    this.playback.pause();
    game.help ??= 'hint';
    this.#hinted = game.current;
    // So that the hinted digit can be pressed.
    this.#host.tag.renderRoot.querySelector<HTMLElement>('.board')?.focus();
  }

  #advice(hint?: number): unknown {
    const { say, scene } = this.#host;
    const { game, route } = this.playback;
    const { optimal, swapAdvice } = this.#session;
    const moves = game.played.length;
    if (swapAdvice) return swapAdvice;
    if (route?.distance === -1) return html`<b>${say(words.unsolvableAdvice)}</b>`;
    if (hint) return html`<b>${say(words.hintAdvice, { tile: hint })}</b>`;
    if (game.current !== scene.puzzle.goal) return say(words.playAdvice);
    if (moves === 0 || optimal === undefined) return say(words.atGoal);
    const result = say(moves === optimal ? words.solvedOptimally : words.solvedIn, {
      moves,
      optimal,
    });
    return html`<b class="success">${result} ${game.help ? say(words.withHelp) : ''}</b>`;
  }
}
