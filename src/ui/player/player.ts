import { runJob } from '../../client/jobs.js';
import { positionsAlong } from '../../core/position.js';
import type { Puzzle } from '../../core/puzzle.js';
import type { Solution } from '../../core/table.js';
import type { Query } from '../common/work.js';
import type { Host, Playback } from '../host.js';
import type { Game } from './game.js';
import { Ticker } from './ticker.js';

/** An optimal path that the game is on, and how far along it the game is. */
interface Route extends Solution {
  at: number;
}

/** Leads a game along the optimal path, and finds a new one whenever the game leaves it. */
export class Player implements Playback {
  readonly game: Game;
  readonly ticker: Ticker;
  readonly #host: Host;
  /** Gives nothing while the goal to lead to is not known. */
  readonly #getPuzzle: () => Puzzle | undefined;
  readonly #guide: Query<Solution>;
  /** Steps asked for before the path was known, and the position they were asked at. */
  #owed?: { steps: number; from: string };

  constructor(host: Host, game: Game, getPuzzle = (): Puzzle | undefined => host.scene.puzzle) {
    this.game = game;
    this.#host = host;
    this.#getPuzzle = getPuzzle;
    this.ticker = new Ticker(host, (steps) => this.#advance(steps));
    this.#guide = host.work.query(() => this.#advance(this.#takeOwed()));
  }

  get route(): Route | undefined {
    const solution = this.#guide.about(this.#getPuzzle());
    if (!solution) return undefined;
    const { current, played } = this.game;
    const at = positionsAlong(solution.position, solution.moves).indexOf(current);
    // The game must have come along it, or scrubbing back would lead somewhere else.
    const cameAlong = solution.moves
      .slice(0, at)
      .every((tile, move) => played.at(move - at) === tile);
    return at >= 0 && cameAlong ? { ...solution, at } : undefined;
  }

  prepare(): void {
    const puzzle = this.#getPuzzle();
    if (!puzzle) return;
    const { route } = this;
    const from = route?.position ?? this.game.current;
    this.#guide.ask(puzzle, [from], (options) => runJob('solve', [puzzle, from], options));
    if (route) this.ticker.arm(this.#host.options.speed);
  }

  play(): void {
    const { route } = this;
    if (route && route.at === route.distance) this.step(-route.at);
    this.ticker.start();
  }

  pause(): void {
    this.#owed = undefined;
    this.ticker.stop();
  }

  step(by: number): void {
    const steps = by + this.#takeOwed();
    this.ticker.stop();
    for (let left = Math.min(-steps, this.game.played.length); left > 0; left--) this.game.undo();
    this.#advance(steps);
  }

  reset(): void {
    this.pause();
    this.game.reset();
  }

  /** For a move or an undo of the reader's own, which takes over from playback. */
  byHand(change: (game: Game) => void): void {
    this.pause();
    change(this.game);
  }

  #takeOwed(): number {
    const owed = this.#owed;
    this.#owed = undefined;
    return owed?.from === this.game.current ? owed.steps : 0;
  }

  #advance(steps: number): void {
    const { game } = this;
    // The route is read again for each move, because a listener may have set up another game.
    for (let left = steps; left > 0; left--) {
      const { route } = this;
      if (!route) {
        this.#owed = { steps: left, from: game.current };
        return;
      }
      if (route.at >= route.distance) break;
      game.help = 'solution';
      game.move(route.moves[route.at]);
    }
    const { route } = this;
    if (route && route.at >= route.distance) this.ticker.stop();
  }
}
