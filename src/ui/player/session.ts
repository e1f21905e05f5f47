import { runJob } from '../../client/jobs.js';
import { swapTiles } from '../../core/position.js';
import type { Solution } from '../../core/table.js';
import { button } from '../common/controls.js';
import type { Query } from '../common/work.js';
import type { Host } from '../host.js';
import * as words from '../language/words.js';
import type { Scene } from '../shell/setup.js';
import { Game } from './game.js';
import { Player } from './player.js';

/** The element's own game, which the play and proof views share, and the events that it fires. */
export class Session {
  readonly game = new Game((tile, isUndo) => this.#report(tile, isUndo));
  readonly player: Player;
  /** Present while the reader is choosing two tiles to swap. */
  swap?: { first?: number };
  readonly #host: Host;
  readonly #opening: Query<Solution>;

  constructor(host: Host) {
    this.#host = host;
    this.player = new Player(host, this.game);
    this.#opening = host.work.query();
  }

  /** The distance of the start. */
  get optimal(): number | undefined {
    return this.#opening.about(this.#host.scene)?.distance;
  }

  get swapAdvice(): string | undefined {
    return (
      this.swap &&
      this.#host.say(this.swap.first === undefined ? words.swapFirst : words.swapSecond)
    );
  }

  load({ position }: Scene): void {
    this.player.pause();
    this.game.load(position);
    this.swap = undefined;
  }

  prepare(): void {
    const { scene } = this.#host;
    this.#opening.ask(scene, [], (options) =>
      runJob('solve', [scene.puzzle, scene.position], options),
    );
  }

  pickToSwap(tile: number): void {
    const first = this.swap?.first;
    this.swap = { first: first === tile ? undefined : tile };
    if (first !== undefined && first !== tile) {
      this.#host.setUp(swapTiles(this.game.current, first, tile));
    }
    this.#host.update();
  }

  renderSwapButton(player: Player): unknown {
    const toggle = (): void => {
      this.swap = this.swap ? undefined : {};
      player.pause();
    };
    return button(this.#host, words.swap, toggle, { isPressed: !!this.swap });
  }

  #report(tile?: number, isUndo?: boolean): void {
    const host = this.#host;
    const { puzzle, position: start } = host.scene;
    const { current: position, played, help } = this.game;
    const assisted = !!help;
    const moves = played.length;
    const known = this.optimal;
    host.update();
    host.emit('puzzle-change', tile === undefined ? { position } : { position, tile });
    if (tile === undefined || isUndo || position !== puzzle.goal) return;
    const announce = (optimal: number): void =>
      host.emit('puzzle-solved', { moves, optimal, assisted });
    if (known !== undefined) return announce(known);
    runJob('solve', [puzzle, start], host.work.jobOptions()).then(
      ({ distance }) => announce(distance),
      () => undefined,
    );
  }
}
