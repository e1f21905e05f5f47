import { html, nothing } from 'lit';
import type { BatchSpec } from '../../../worker/batch-jobs.js';
import { button } from '../common/controls.js';
import type { Host } from '../host.js';
import * as words from '../language/words.js';
import { Game } from '../player/game.js';
import { gameBoard, lastMove, pathControls } from '../player/parts.js';
import { Player } from '../player/player.js';
import type { BatchRun } from './run.js';

interface Case {
  line: number;
  position: string;
}

/** Plays a chosen row on a board of its own, so that the game in the play view is not lost. */
export class RowPlayer {
  readonly #host: Host;
  readonly #run: BatchRun;
  readonly #player: Player;
  #chosen?: Case & { spec?: BatchSpec };

  constructor(host: Host, run: BatchRun) {
    this.#run = run;
    this.#host = host;
    this.#player = new Player(host, new Game(host.update));
  }

  /** Only while the batch that the row came from is showing. */
  get playback(): Player | undefined {
    const { spec } = this.#run;
    return spec?.puzzle === this.#host.scene.puzzle && spec === this.#chosen?.spec
      ? this.#player
      : undefined;
  }

  isShowing({ line, position }: Case): boolean {
    return !!this.playback && this.#chosen?.line === line && this.#chosen.position === position;
  }

  choose({ line, position }: Case): void {
    const { tag } = this.#host;
    this.#chosen = { line, position, spec: this.#run.spec };
    this.#player.pause();
    this.#player.game.load(position);
    this.#player.play();
    void tag.updateComplete.then(() =>
      tag.renderRoot.querySelector('.row-player')?.scrollIntoView({ block: 'nearest' }),
    );
  }

  close(): void {
    this.#chosen = undefined;
    this.#player.pause();
  }

  render(): unknown {
    const host = this.#host;
    const player = this.playback;
    if (!player) return nothing;
    const { line, position } = this.#chosen!;
    const isUnsolvable = player.route?.distance === -1;
    return html`<div class="row-player card stack">
      <div class="row">
        <p class="grow" role="status">
          <b>${host.say(words.line)} ${line}</b> <code>${position}</code> ${lastMove(host, player)}
          ${isUnsolvable ? host.say(words.unsolvableAdvice) : nothing}
        </p>
        ${button(host, words.close, () => this.close(), { icon: 'close' })}
      </div>
      ${gameBoard(host, player)} ${isUnsolvable ? nothing : pathControls(host, player, words.play)}
    </div>`;
  }
}
