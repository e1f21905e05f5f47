import { html, nothing, type TemplateResult } from 'lit';
import { runJob } from '../../client/jobs.js';
import { parsePosition } from '../../core/position.js';
import { faultOf, type Fault } from '../../core/problem.js';
import { button, Field, Fold, faultNote, select } from '../common/controls.js';
import type { Query } from '../common/work.js';
import type { Host } from '../host.js';
import * as words from '../language/words.js';
import type { Session } from '../player/session.js';
import type { Scene } from '../shell/setup.js';

/** The ways to choose a start: type it, swap two tiles, or shuffle. */
export class SetupPanel {
  readonly #host: Host;
  readonly #session: Session;
  readonly #fold = new Fold();
  readonly #typed = new Field();
  readonly #layers: Query<number[]>;
  readonly #shuffled: Query<string>;
  #distance?: number;
  /** Why typed text was refused, which matters only until the next set-up. */
  #refusal?: { scene: Scene; fault: Fault };

  constructor(host: Host, session: Session) {
    this.#host = host;
    this.#session = session;
    this.#layers = host.work.query(({ length }) => {
      if (this.#distance! >= length) this.#distance = undefined;
    });
    this.#shuffled = host.work.query((position) => host.setUp(position));
  }

  prepare(): void {
    const { puzzle } = this.#host.scene;
    this.#layers.ask(puzzle, [], (options) => runJob('layers', [puzzle], options));
  }

  shuffle(): void {
    const { puzzle } = this.#host.scene;
    const { current } = this.#session.game;
    this.#shuffled.reset();
    this.#shuffled.ask(puzzle, [], (options) =>
      runJob('shuffle', [puzzle, current, this.#distance], options),
    );
  }

  render(): TemplateResult {
    const host = this.#host;
    const { say } = host;
    const session = this.#session;
    const distances = (this.#layers.value ?? []).map((_, distance): [number | undefined, string] =>
      distance ? [distance, String(distance)] : [undefined, say(words.any)],
    );
    const submit = (): void => this.#useTyped();
    return this.#fold.render(
      say(words.setUp),
      html`<div class="row">
          ${this.#typed.render(say(words.position), submit, session.game.current)}
          ${button(host, words.set, submit)}
        </div>
        <div role="alert" class="optional">
          ${this.#refusal?.scene === host.scene ? faultNote(host, this.#refusal.fault) : nothing}
        </div>
        <div class="row">
          ${select(host, words.shuffleDistance, distances, this.#distance, (distance) => (this.#distance = distance))}
          ${session.renderSwapButton(session.player)}
        </div>`,
    );
  }

  #useTyped(): void {
    const host = this.#host;
    this.#refusal = undefined;
    try {
      host.setUp(parsePosition(host.scene.puzzle.board, this.#typed.value));
    } catch (error) {
      this.#refusal = { scene: host.scene, fault: faultOf(error) };
    }
    host.update();
  }
}
