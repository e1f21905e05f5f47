import { parseBoard } from '../../core/board.js';
import { parsePosition } from '../../core/position.js';
import { faultOf, type Fault } from '../../core/problem.js';
import { keyOf, openingPosition, parsePuzzle, type Puzzle } from '../../core/puzzle.js';

/** A puzzle and where play starts. It is the same object for as long as it means the same. */
export interface Scene {
  readonly puzzle: Puzzle;
  readonly position: string;
}

type Field = 'board' | 'goal' | 'position';

/** The board, goal and position, which only make sense together. */
export class Setup {
  readonly #asked: Partial<Record<Field, string>> = {};
  /** The reader's own set-up. Unlike the page's, it lapses when the puzzle changes. */
  #chosen?: Scene;
  #puzzle?: Puzzle;
  #scene?: Scene;
  #outcome?: Scene | Fault;

  /** Empty counts as absent, because that is what frameworks pass for "no value". */
  assign(field: Field, value?: string | null): void {
    this.#asked[field] = String(value ?? '').trim() || undefined;
    if (field === 'position') this.#chosen = undefined;
    this.#outcome = undefined;
  }

  choose(position: string): void {
    this.#chosen = { puzzle: this.puzzle(), position };
    this.#outcome = undefined;
  }

  /** What is in force: the default for an absent field, and a malformed one as it was given. */
  read(field: Field): string {
    try {
      if (field === 'position') return this.scene().position;
      const { board = 'diamond', goal } = this.#asked;
      return field === 'board' ? board : (goal ?? parseBoard(board).defaultGoal);
    } catch {
      return this.#asked[field] ?? '';
    }
  }

  /** Throws if the board or the goal is malformed. */
  puzzle(): Puzzle {
    const puzzle = parsePuzzle(this.#asked);
    if (!this.#puzzle || keyOf(puzzle) !== keyOf(this.#puzzle)) this.#puzzle = puzzle;
    return this.#puzzle;
  }

  /** Throws if any of the three is malformed. */
  scene(): Scene {
    const puzzle = this.puzzle();
    const spelling = this.#chosen?.puzzle === puzzle ? this.#chosen.position : this.#asked.position;
    const position = parsePosition(puzzle.board, spelling ?? openingPosition(puzzle));
    if (this.#scene?.puzzle !== puzzle || this.#scene.position !== position) {
      this.#scene = { puzzle, position };
    }
    return this.#scene;
  }

  get outcome(): Scene | Fault {
    try {
      return (this.#outcome ??= this.scene());
    } catch (error) {
      return (this.#outcome = faultOf(error));
    }
  }
}
