import type { Column } from '../batch/read/detected.js';
import type { Selection } from '../batch/results.js';
import type { Format } from '../batch/rows.js';
import type { Report } from '../batch/tally.js';
import type { Puzzle } from '../core/puzzle.js';
import { Entry } from './entry.js';
import type { Listener } from './listener.js';
import type { Options } from './options.js';
import { Player } from './player.js';
import { TextSource } from './text-source.js';

/** All that a batch's answers depend on. It is the same object for as long as it means the same. */
export interface Question {
  readonly puzzle: Puzzle;
  readonly input: string | Blob;
  readonly column?: Column;
}

/** A row that plays on a board of its own, so that the game in the play view is not lost. */
export interface ChosenRow {
  line: number;
  position: string;
  player: Player;
}

const FIRST_PAGE: Selection = { filter: 'all', at: { page: 0 } };

/** The batch view's input, and all that belongs to it and goes when it changes. */
export class BatchState {
  readonly source = new TextSource(() => this.#pose());
  /** The reader's own output, to compare. */
  readonly output = new TextSource(() => this.#listener.changed());
  /** The line that the reader wants to jump to. */
  readonly typedLine = new Entry(
    () => this.#listener.changed(),
    () => this.question,
  );
  /** Absent while the input is empty. */
  question?: Question;
  /** Present once the whole input has been read. */
  report?: Report;
  isCancelled = false;
  selection = FIRST_PAGE;
  row?: ChosenRow;
  format: Format = 'judge';
  readonly #listener: Listener;
  readonly #options: Options;
  #puzzle: Puzzle;

  constructor(listener: Listener, options: Options, puzzle: Puzzle) {
    this.#listener = listener;
    this.#options = options;
    this.#puzzle = puzzle;
  }

  setPuzzle(puzzle: Puzzle): void {
    this.#puzzle = puzzle;
    this.#pose(this.question?.column);
  }

  /** Overrules the column that was detected, until the input changes. */
  setColumn(column: Column): void {
    this.#pose(column);
  }

  setFormat(format: Format): void {
    this.format = format;
    this.#listener.changed();
  }

  setCancelled(isCancelled: boolean): void {
    this.isCancelled = isCancelled;
    this.#listener.changed();
  }

  select(change: Partial<Selection>): void {
    this.selection = { ...this.selection, at: { page: 0 }, ...change };
    this.#listener.changed();
  }

  /** The page hears of each batch once, even if a lost worker had to read it again. */
  finish(report: Report): void {
    const isNews = !this.report;
    this.report = report;
    if (this.selection.filter === 'invalid' && !report.invalid) this.selection = FIRST_PAGE;
    this.#listener.changed();
    if (isNews) this.#listener.announce('puzzle-batch-end', report);
  }

  playRow({ line, position }: { line: number; position: string }): void {
    const puzzle = this.#puzzle;
    const changed = (): void => this.#listener.changed();
    const owner = { options: this.#options, target: () => puzzle.goal, moved: changed, changed };
    this.row = { line, position, player: new Player(owner, { puzzle, start: position }) };
    this.row.player.play();
  }

  closeRow(): void {
    this.row = undefined;
    this.#listener.changed();
  }

  #pose(column?: Column): void {
    const puzzle = this.#puzzle;
    const { input } = this.source;
    const old = this.question;
    const isSameText = old?.puzzle === puzzle && old.input === input;
    if (!isSameText || (column !== undefined && column !== old.column)) {
      this.question = input === '' ? undefined : { puzzle, input, column };
      // Whoever is mending bad lines one by one keeps that filter until none is left.
      const isMending = this.selection.filter === 'invalid' && old?.puzzle === puzzle;
      if (!isMending) this.selection = FIRST_PAGE;
      this.report = this.row = undefined;
      this.isCancelled = false;
    }
    this.#listener.changed();
  }
}
