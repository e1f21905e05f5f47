import { html, nothing, type TemplateResult } from 'lit';
import { runJob } from '../../client/jobs.js';
import { twoColouring } from '../../core/parity.js';
import type { Proof } from '../../core/proof.js';
import { isJudgePuzzle, JUDGE_UNSOLVABLE, type Puzzle } from '../../core/puzzle.js';
import { thumbnail } from '../board/thumbnail.js';
import { button } from '../common/controls.js';
import type { Query } from '../common/work.js';
import type { Host, View } from '../host.js';
import * as words from '../language/words.js';
import { gameBoard, historyButtons, lastMove, pathControls } from '../player/parts.js';
import { Player } from '../player/player.js';
import type { Session } from '../player/session.js';
import { parityInWords, renderInversions, renderLedger } from './parity.js';

export class ProofView implements View {
  /** Leads the element's game to the goal or, if it cannot get there, to the twin. */
  readonly playback: Player;
  readonly #host: Host;
  readonly #session: Session;
  readonly #proof: Query<Proof>;
  #target?: Puzzle;

  constructor(host: Host, session: Session) {
    this.#host = host;
    this.#session = session;
    this.#proof = host.work.query(({ twin }) => {
      const { puzzle } = host.scene;
      this.#target = { ...puzzle, goal: twin ?? puzzle.goal };
    });
    this.playback = new Player(host, session.game, () =>
      this.#isCurrent ? this.#target : undefined,
    );
  }

  get #isCurrent(): boolean {
    const { puzzle, position } = this.#host.scene;
    return this.#proof.about(puzzle)?.position === position;
  }

  prepare(): void {
    const { puzzle, position } = this.#host.scene;
    this.#session.prepare();
    this.#proof.ask(puzzle, [position], (options) => runJob('prove', [puzzle, position], options));
    this.playback.prepare();
  }

  render(): TemplateResult {
    const host = this.#host;
    const { say, scene } = host;
    const player = this.playback;
    const session = this.#session;
    const { current } = player.game;
    const proof = this.#proof.value;
    const colours = proof?.obstacle === 'parity' ? twoColouring(scene.puzzle.board) : undefined;
    // Swapping with the empty face would be a different argument.
    const swappable = Array.from(current, Number).filter(Boolean);
    const offersExample = proof && !proof.twin && isJudgePuzzle(scene.puzzle);
    return html`<div class="columns">
      <div class="stack">
        ${gameBoard(host, player, session, { colours, swappable })}
        <div class="row centred">
          ${historyButtons(host, player)}
          ${swappable.length > 1 ? session.renderSwapButton(player) : nothing}
          ${offersExample ? button(host, words.tryImpossible, () => host.setUp(JUDGE_UNSOLVABLE)) : nothing}
        </div>
        <p class="aside centred" role="status">
          ${session.swapAdvice ?? say(colours ? words.parityAdvice : words.playAdvice)}
        </p>
      </div>
      <div class="stack">
        <p role="status" class="headline">
          ${proof && say(proof.twin ? words.cannotReach : words.canReach, { position: current, goal: scene.puzzle.goal })}
          ${lastMove(host, player)}
          <span class="unseen">${colours && parityInWords(host, current, colours)}</span>
        </p>
        ${
          colours &&
          html`${renderInversions(host, current)}
            <p class="aside">${say(words.inversionsAre)}</p>
            ${renderLedger(host, player.game, colours)}`
        }
        ${proof && this.#renderReason(proof)}
        ${proof?.twin && this.#renderTwin(proof.twin, !!colours)}
      </div>
    </div>`;
  }

  #renderReason({ obstacle, faces, reachable, total }: Proof): TemplateResult {
    const { say } = this.#host;
    return html`<p>${say(words.reasons[obstacle], { faces: faces.join(', ') })}</p>
      <p>${say(words.reachCounts, { reachable, total })}</p>`;
  }

  #renderTwin(twin: string, isParity: boolean): TemplateResult {
    const host = this.#host;
    return html`<div class="card stack">
      <div class="row twin">
        ${thumbnail(host.scene.puzzle.board, twin)}
        <p class="grow">${host.say(isParity ? words.parityTwin : words.nearestTwin, { twin })}</p>
      </div>
      ${host.tag.noHints || twin === host.scene.position ? nothing : pathControls(host, this.playback, words.playTwin)}
    </div>`;
  }
}
