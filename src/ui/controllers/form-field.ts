import { keyOf } from '../../core/puzzle.js';
import type { Model } from '../../model/model.js';

/** What the browser keeps for us while the reader is on another page. */
interface SavedGame {
  puzzle: string;
  start: string;
  isOwnStart: boolean;
  moves: string;
  hasHadHelp: boolean;
}

/** Makes the moves a form's value. */
export class FormField {
  /** As by a fieldset around it. The form then leaves its value out. */
  isDisabled = false;
  readonly #host: HTMLElement;
  readonly #model: Model;
  /** A server's or a test's DOM may have only part of it. */
  readonly #internals?: Partial<ElementInternals>;

  constructor(host: HTMLElement, model: Model) {
    this.#host = host;
    this.#model = model;
    this.#internals = host.attachInternals?.();
  }

  /** Called on each change, not each drawing, since a page may submit the moment it hears of one. */
  publish(): void {
    const { scene, isOwnStart, moves, play } = this.#model;
    const { start, puzzle } = scene;
    const saved: SavedGame = {
      puzzle: keyOf(puzzle),
      start,
      isOwnStart,
      moves,
      hasHadHelp: play.hasHadHelp,
    };
    this.#internals?.setFormValue?.(moves, JSON.stringify(saved));
  }

  reset(): void {
    this.#model.setUp();
    this.#model.setMoves(this.#host.getAttribute('moves'));
  }

  restore(state: string): void {
    const model = this.#model;
    const { puzzle, start, isOwnStart, moves, hasHadHelp } = JSON.parse(state) as SavedGame;
    if (puzzle !== keyOf(model.scene.puzzle)) return;
    if (isOwnStart) model.setUp(start);
    // The page may now set another exercise, or forbid the start that the reader chose.
    if (start !== model.scene.start) return;
    if (hasHadHelp) model.play.noteHelp();
    model.setMoves(moves);
  }
}
