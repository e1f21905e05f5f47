import type { Solution } from '../core/table.js';
import { Game } from './game.js';
import { Guide } from './guide.js';
import type { Options } from './options.js';
import type { Playback } from './playback.js';
import type { Scene } from './setup.js';

export type Change =
  { kind: 'move' | 'lead' | 'undo'; tile: number } | { kind: 'rewind'; from: string };

export interface PlayerOwner {
  readonly options: Options;
  /** Where playback leads; absent while that is not known. */
  target(): string | undefined;
  /** The game changed. A `lead` is a move made by playback. */
  moved(change: Change): void;
  changed(): void;
}

/** Moves a game, by hand or along the optimal path. Its timeline is the moves made, then that path. */
export class Player implements Playback {
  /** The game on the board. */
  game: Game;
  isPlaying = false;
  readonly #owner: PlayerOwner;
  #guide = new Guide();
  /** A game that the reader finished, set aside while the shortest route is shown. */
  #finished?: Game;
  #hasOwnMoves = false;
  /** Steps asked for before the path was known. */
  #owed = 0;

  constructor(owner: PlayerOwner, scene: Scene) {
    this.#owner = owner;
    this.game = new Game(scene);
  }

  /** The game that counts as the reader's. */
  get record(): Game {
    return this.#finished ?? this.game;
  }

  get target(): string | undefined {
    return this.#owner.target();
  }

  /** From where the tiles are now. */
  get solution(): Solution | undefined {
    return this.solve(this.game.current, this.target);
  }

  get isReady(): boolean {
    return !!this.solution;
  }

  get speed(): number {
    return this.#owner.options.get('speed');
  }

  get at(): number {
    return this.game.moves.length;
  }

  get end(): number | undefined {
    return this.solution && this.at + this.solution.moves.length;
  }

  solve(position: string, goal?: string): Solution | undefined {
    return goal === undefined ? undefined : this.#guide.solve(position, goal);
  }

  learn(goal: string, solutions: Solution[]): void {
    this.#guide.learn(goal, solutions);
    this.#takeOwedSteps();
  }

  load(scene: Scene, moves: readonly number[] = []): void {
    if (scene.puzzle !== this.game.scene.puzzle) this.#guide = new Guide();
    this.game = new Game(scene, moves);
    this.#finished = undefined;
    this.#hasOwnMoves = moves.length > 0;
    this.pause();
  }

  /** Returns whether the move was legal. */
  move(tile: number): boolean {
    if (!this.game.move(tile)) return false;
    this.#takeOver();
    this.#hasOwnMoves = true;
    this.#owner.moved({ kind: 'move', tile });
    return true;
  }

  undo(): void {
    if (this.at > 0) this.#takeOver();
    this.#takeBack();
  }

  redo(): void {
    if (this.game.undone !== undefined) this.move(this.game.undone);
  }

  play(): void {
    this.isPlaying = true;
    if (this.game.current === this.target) this.#startOver();
    this.#takeOwedSteps();
  }

  pause(): void {
    this.isPlaying = false;
    this.#owed = 0;
    this.#owner.changed();
  }

  step(by: number): void {
    this.isPlaying = false;
    this.#owed = this.#owed + by || 0;
    this.#takeOwedSteps();
  }

  reset(): void {
    const { scene, current } = this.game;
    this.load(scene);
    this.#owner.moved({ kind: 'rewind', from: current });
  }

  tick(steps: number): void {
    if (this.at === this.end && this.#owner.options.get('loop')) this.#startOver();
    else this.#owed = steps;
    this.#takeOwedSteps();
  }

  /** A move of the reader's own ends playback, and makes the game on the board theirs. */
  #takeOver(): void {
    this.#finished = undefined;
    this.pause();
  }

  #takeBack(): void {
    const tile = this.game.undo();
    if (tile !== undefined) this.#owner.moved({ kind: 'undo', tile });
  }

  #startOver(): void {
    const { game } = this;
    if (this.#hasOwnMoves) this.#finished ??= game;
    this.game = new Game(game.scene);
    this.#owner.moved({ kind: 'rewind', from: game.current });
  }

  /** Reads the game anew for each step, because whoever hears of one may set up another. */
  #takeOwedSteps(): void {
    while (this.#owed < 0 && this.at > 0) {
      this.#owed++;
      this.#takeBack();
    }
    while (this.#owed > 0 && this.solution?.moves.length) {
      const [tile] = this.solution.moves;
      this.#owed--;
      this.game.move(tile);
      this.#stopAtEnd();
      this.#owner.moved({ kind: 'lead', tile });
    }
    if (this.#owed < 0 || this.solution) this.#owed = 0;
    this.#stopAtEnd();
    this.#owner.changed();
  }

  #stopAtEnd(): void {
    const loops = this.#owner.options.get('loop') && this.at > 0 && this.solution?.distance === 0;
    if (this.at === this.end && !loops) this.isPlaying = false;
  }
}
