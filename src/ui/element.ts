import { LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import { checkInput, createBatch, inWords, type Batch } from '../client/batch.js';
import { runJob } from '../client/jobs.js';
import { sharedSolver } from '../client/shared.js';
import { parsePosition } from '../core/position.js';
import type { Solution } from '../core/table.js';
import { containKeys } from './shell/keys.js';
import { DEFAULT_SPEED, VIEWS } from './shell/options.js';
import { Shell } from './shell/shell.js';
import { styles } from './styles.js';

const LONGEST_HEAD_START_MS = 150;
/** For the answers right behind the first. */
const STRAGGLERS_MS = 4;
/** An empty attribute is absent, not zero. */
const numeric = { fromAttribute: (text: string | null) => (text ? Number(text) : null) };
const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Solves, plays and teaches the diamond sliding puzzle and its relatives.
 *
 * @tag diamond-puzzle
 * @attr {string} lang - `zh` for Simplified Chinese; the nearest `lang` if absent.
 *
 * @fires {CustomEvent} puzzle-change - `current` changed by a move, an undo or a set-up.
 * @fires {CustomEvent} puzzle-solved - A move brought the board to the goal.
 * @fires {CustomEvent} puzzle-batch-end - A batch in the batch view finished.
 * @fires {CustomEvent} puzzle-error - An attribute is bad, or the solver failed.
 *
 * @csspart frame - The box around everything.
 * @csspart tabs - The tab bar.
 * @csspart tab - Each tab.
 * @csspart board - The showing view's main board.
 * @csspart tile - Each tile on that board.
 * @csspart button - Each button.
 * @csspart message - Each error or notice.
 * @csspart input - The batch view's textarea.
 * @csspart output - The textarea for the reader's own output.
 * @csspart results - The batch view's answers.
 * @csspart queue - The search view's queued positions, head first.
 * @csspart map - The search view's map of the state space.
 *
 * @cssprop --diamond-accent - Main actions, focus and charts.
 * @cssprop --diamond-background - The widget's background.
 * @cssprop --diamond-text - Its text.
 * @cssprop --diamond-face - The board's faces.
 * @cssprop --diamond-tile - The tiles.
 * @cssprop --diamond-tile-text - The numbers on the tiles.
 * @cssprop --diamond-highlight - The hinted or picked tile.
 * @cssprop --diamond-font - The font family.
 * @cssprop --diamond-font-size - The size that everything else scales with.
 * @cssprop --diamond-radius - The rounding of corners.
 * @cssprop --diamond-board-size - The greatest width of the board and the map.
 */
export class DiamondPuzzle extends LitElement {
  static override styles = styles;
  // Not decorators, whose helpers would take a hundredth of the size budget.
  static override properties: PropertyDeclarations = {
    board: {},
    goal: {},
    position: {},
    views: { useDefault: true },
    view: { reflect: true },
    input: {},
    searchFrom: { attribute: 'search-from', reflect: true, useDefault: true },
    searchStep: { attribute: 'search-step', converter: numeric, reflect: true, useDefault: true },
    searchPredict: { attribute: 'search-predict', type: Boolean, reflect: true },
    autoplay: { type: Boolean },
    speed: { converter: numeric, useDefault: true },
    noHints: { attribute: 'no-hints', type: Boolean },
    workerSrc: { attribute: 'worker-src' },
  };

  readonly #shell: Shell = new Shell(this);
  #isSettling = false;
  #focused?: Element | null;

  /** `diamond`, `tricky-six`, a grid such as `3x3`, or sides such as `0-1 1-2 2-0`. */
  get board(): string {
    return this.#shell.setup.read('board');
  }
  set board(value: string | null | undefined) {
    this.#assign('board', value);
  }

  /** The position to reach. */
  get goal(): string {
    return this.#shell.setup.read('goal');
  }
  set goal(value: string | null | undefined) {
    this.#assign('goal', value);
  }

  /** Where play starts. A set-up in the widget changes the property, but not the attribute. */
  get position(): string {
    return this.#shell.setup.read('position');
  }
  set position(value: string | null | undefined) {
    this.#assign('position', value);
  }

  /** Which of `play batch search proof` to offer, in order. */
  views: string = VIEWS.join(' ');

  /** The view that is showing. */
  get view(): 'play' | 'batch' | 'search' | 'proof' {
    return this.#shell.options.view;
  }
  set view(value: string | null | undefined) {
    this.#shell.askedView = value ?? undefined;
    this.requestUpdate();
  }

  /** The batch view's text, solved when set. A large paste or a file does not pass through it. */
  get input(): string {
    return this.#shell.batch.source.typed;
  }
  set input(value: string | null | undefined) {
    this.#shell.batch.source.type(String(value ?? ''));
  }

  /** Which end the search view starts from. */
  searchFrom: 'goal' | 'start' | 'both' = 'goal';

  /** How many positions the search view has expanded. */
  searchStep = 0;

  /** Has the search view ask for each step before it shows it. */
  searchPredict = false;

  /** Calls `play()` at once, and whenever the page sets another position. */
  autoplay = false;

  /** Moves a second. */
  speed: number = DEFAULT_SPEED;

  /** Hides the hint, the solution and the moves to go, for exercises. */
  noHints = false;

  /** Where `diamond-puzzle.worker.js` is, for pages that forbid an inline worker. */
  workerSrc?: string;

  /** `position` after the moves played so far; empty while an attribute keeps it unknown. */
  get current(): string {
    return this.#settled.current;
  }

  /** Where the page's solver runs; undefined until it starts. */
  get thread(): 'worker' | 'main' | undefined {
    return sharedSolver.thread;
  }

  /** The distance and the optimal path of a position, or of `current`. */
  async solve(position?: string, options?: { signal?: AbortSignal }): Promise<Solution> {
    const { setup, work, wording } = this.#settled;
    const [puzzle, digits] = inWords(wording, () => {
      const puzzle = position === undefined ? setup.scene().puzzle : setup.puzzle();
      return [puzzle, parsePosition(puzzle.board, position ?? this.current)] as const;
    });
    return runJob('solve', [puzzle, digits], work.jobOptions(options?.signal));
  }

  /** The answers to a batch, worked out as they are read. */
  solveBatch(input: string | Blob, options?: { signal?: AbortSignal }): Batch {
    const { setup, work, wording } = this.#settled;
    const puzzle = inWords(wording, () => setup.puzzle());
    return createBatch(
      () => ({ puzzle, input: inWords(wording, () => checkInput(input)) }),
      () => work.jobOptions(options?.signal),
    );
  }

  /** Plays the optimal path, or the search, in the view that is showing. */
  play(): void {
    this.#settled.playback?.play();
  }

  /** Stops playing. */
  pause(): void {
    this.#settled.playback?.pause();
  }

  /** Goes forward by some moves or expansions; back if negative. */
  step(by = 1): void {
    this.#settled.playback?.step(Math.trunc(by) || 0);
  }

  /** Goes back to the start. */
  reset(): void {
    this.#settled.playback?.reset();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#shell.connect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#shell.work.end();
  }

  /** A worker cannot start while the page is busy drawing, so a cold solver gets a head start. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated && !this.thread && this.#settled.options.view !== 'batch') {
      await Promise.race([this.solve().catch(() => undefined), sleep(LONGEST_HEAD_START_MS)]);
      await sleep(STRAGGLERS_MS);
    }
    await super.scheduleUpdate();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected && !this.#isSettling;
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) containKeys(this.renderRoot);
    // The view can change without being set, as when `views` no longer offers it.
    if (this.#shell.options.faults.length === 0) {
      this.requestUpdate('view', this.getAttribute('view'));
    }
    this.#focused = this.shadowRoot!.activeElement;
    this.#shell.prepare();
  }

  protected override render(): TemplateResult {
    return this.#shell.render();
  }

  protected override updated(): void {
    // A control that has done its job may be gone, and must not take the reader's place with it.
    if (this.#focused?.isConnected === false) {
      const find = (selector: string): HTMLElement | null =>
        this.renderRoot.querySelector(selector);
      (find('.board[tabindex]') ?? find('#panel'))!.focus({ preventScroll: true });
    }
    this.#shell.reportFaults();
  }

  /** Lit holds back properties set before the tag was defined until an update, so run an empty one. */
  get #settled(): Shell {
    if (!this.hasUpdated && this.isConnected) {
      this.#isSettling = true;
      this.performUpdate();
      this.#isSettling = false;
      this.requestUpdate();
    }
    return this.#shell;
  }

  #assign(field: 'board' | 'goal' | 'position', value?: string | null): void {
    this.#shell.setup.assign(field, value);
    this.requestUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'diamond-puzzle': DiamondPuzzle;
  }
}
