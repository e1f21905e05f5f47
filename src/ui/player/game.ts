import { slide } from '../../core/position.js';

/** Told of each change: a move or an undo has a tile, and a reset has none. */
type Listener = (tile?: number, isUndo?: boolean) => void;

/** A start and the moves made since. It knows no rules, so callers offer only legal moves. */
export class Game {
  start = '';
  current = '';
  played: number[] = [];
  /** The most that the reader has been shown since the start. */
  help?: 'hint' | 'solution';
  #undone: number[] = [];
  readonly #onChange: Listener;

  constructor(onChange: Listener) {
    this.#onChange = onChange;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  load(start: string): void {
    this.start = this.current = start;
    this.played = [];
    this.#undone = [];
    this.help = undefined;
  }

  move(tile: number): void {
    if (this.#undone.pop() !== tile) this.#undone = [];
    this.played.push(tile);
    this.current = slide(this.current, tile);
    this.#onChange(tile);
  }

  undo(): void {
    const tile = this.played.pop();
    if (tile === undefined) return;
    this.#undone.push(tile);
    this.current = slide(this.current, tile);
    this.#onChange(tile, true);
  }

  redo(): void {
    if (this.canRedo) this.move(this.#undone.at(-1)!);
  }

  reset(): void {
    const hasMoved = this.current !== this.start;
    this.load(this.start);
    if (hasMoved) this.#onChange();
  }
}
