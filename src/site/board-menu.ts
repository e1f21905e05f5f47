import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { parseBoard, sidesOf, type Board } from '../core/board.js';
import { describe, faultOf, type Fault, type Wording } from '../core/problem.js';
import { parsePuzzle } from '../core/puzzle.js';
import { valueOf } from '../ui/common/controls.js';
import type { DiamondPuzzle } from '../ui/element.js';
import { hashOf, screenOf, show } from './link.js';
import type { SiteWords } from './words.js';

const BOARDS = ['diamond', 'tricky-six', '2x3', '2x4', '3x3', '2x5'];

/** The board, sides and goal fields. Half-typed text leaves the widget on the last puzzle that made sense. */
export class BoardMenu {
  readonly #widget: DiamondPuzzle;
  readonly #redraw: () => void;
  /** What the reader typed last, which stands in its field as it was typed. */
  #draft?: { field: 'sides' | 'goal'; text: string; fault?: Fault };
  /** Outlives a board that it does not fit, since that board may be half typed. */
  #typedGoal?: string;
  /** How many boards the reader has typed since the Sides field was last entered. */
  #typedBoards = 0;

  constructor(widget: DiamondPuzzle, redraw: () => void) {
    this.#widget = widget;
    this.#redraw = redraw;
  }

  /** Whether the board is a later keystroke's version of one that is being typed. */
  get isRetypingBoard(): boolean {
    return this.#typedBoards > 1;
  }

  /** The screen is now one that the fields had no part in. */
  forget(): void {
    this.#draft = this.#typedGoal = undefined;
    this.#typedBoards = 0;
  }

  render(words: SiteWords, wording: Wording): TemplateResult {
    const board = this.#board;
    const names: Record<string, string | undefined> = words.boards;
    const chosen = board && BOARDS.includes(board.name) ? board.name : '';
    const option = (value: string, label: string): TemplateResult =>
      html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
    const fault = this.#draft?.fault;
    return html`<div class="toolbar">
        <label>
          ${words.board}
          <select id="board" @change=${(event: Event) => this.#choose(valueOf(event))}>
            ${BOARDS.map((name) => option(name, names[name] ?? name.replace('x', ' × ')))}
            ${option('', words.listOfSides)}
          </select>
        </label>
        ${this.#renderField('sides', words.sides, board ? listOf(board) : this.#widget.board)}
        ${this.#renderField('goal', words.goal, this.#widget.goal)}
        <button
          type="button"
          id="afresh"
          class=${this.#widget.current ? '' : 'main'}
          @click=${() => this.#startAfresh()}
        >
          ${words.afresh}
        </button>
      </div>
      <p id="complaint" role="status">${fault && describe(fault, wording).message}</p>`;
  }

  #renderField(field: 'sides' | 'goal', label: string, inForce: string): TemplateResult {
    const draft = this.#draft?.field === field ? this.#draft : undefined;
    return html`<label class=${field}>
      ${label}
      <input
        id=${field}
        spellcheck="false"
        autocomplete="off"
        aria-describedby="complaint"
        aria-invalid=${!!draft?.fault}
        .value=${live(draft?.text ?? inForce)}
        @input=${(event: Event) => this.#type(field, valueOf(event))}
        @blur=${() => this.#leaveField()}
      />
    </label>`;
  }

  /** Text that made sense gives way to the widget's, which may change by other means. */
  #leaveField(): void {
    if (!this.#draft?.fault) this.#draft = undefined;
    this.#typedBoards = 0;
    this.#redraw();
  }

  /** Undefined if a link named a bad one. */
  get #board(): Board | undefined {
    return attempt(() => parseBoard(this.#widget.board));
  }

  #choose(name: string): void {
    const board = name || listOf(this.#board ?? parseBoard('diamond'));
    this.#draft = undefined;
    this.#typedBoards = 0;
    this.#setPuzzle(board, [this.#typedGoal]);
  }

  #type(field: 'sides' | 'goal', text: string): void {
    const { board, goal, position } = this.#widget;
    this.#draft = { field, text };
    try {
      if (field === 'goal') {
        this.#typedGoal = parsePuzzle({ board, goal: text }).goal;
        if (this.#typedGoal !== goal) this.#setPuzzle(board, [this.#typedGoal], position);
      } else if (!this.#board || listOf(parseBoard(text)) !== listOf(this.#board)) {
        this.#setPuzzle(text, [this.#typedGoal, goal], position);
        this.#typedBoards++;
      }
    } catch (error) {
      this.#draft.fault = faultOf(error);
    }
    this.#redraw();
  }

  /** Keeps the board and the goal as far as they make sense, and nothing else but the language. Back undoes it. */
  #startAfresh(): void {
    const { goal, lang } = this.#widget;
    const board = this.#board?.name ?? 'diamond';
    location.hash = hashOf({ board, goal: firstToFit(board, [goal]), lang: lang || undefined });
  }

  /** Starts a new game on the same view, with the first goal that fits, and the position if it does. */
  #setPuzzle(spelling: string, goals: (string | undefined)[], position?: string): void {
    const board = parseBoard(spelling).name;
    show(this.#widget, {
      ...screenOf(this.#widget),
      board,
      goal: firstToFit(board, goals),
      position: firstToFit(board, [position]),
      moves: undefined,
      'search-step': undefined,
    });
  }
}

function firstToFit(board: string, positions: (string | undefined)[]): string | undefined {
  return positions.find((goal) => goal && attempt(() => parsePuzzle({ board, goal })));
}

function listOf(board: Board): string {
  return sidesOf(board)
    .map((side) => side.join('-'))
    .join(' ');
}

function attempt<Result>(parse: () => Result): Result | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}
