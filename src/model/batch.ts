import type { Column } from '../batch/read/detected.js';
import type { Selection } from '../batch/results.js';
import type { Format } from '../batch/rows.js';
import type { Report } from '../batch/tally.js';
import { keyOf, parsePuzzle, type Puzzle } from '../core/puzzle.js';
import type { AnswerKind } from '../judge/answers.js';
import type { Comparison } from '../judge/comparison.js';
import type { JudgeProblem } from '../judge/problems.js';
import type { MarkedCase } from '../judge/verdict.js';
import type { BatchQuestion } from './batch-question.js';
import { BatchRows } from './batch-rows.js';
import { TypedField } from './typed-field.js';
import { JudgeState } from './judging.js';
import type { Listener } from './listener.js';
import type { Options } from './options.js';
import { PathReplay } from './path-replay.js';
import { Player } from './player.js';
import { TextSource } from './text-source.js';

/** A row that plays on a board of its own, so that the game in the play view is not lost. */
export interface ChosenRow {
  line: number;
  position: string;
  /** The reader's own path for it, if that has a flaw to be seen. */
  attempt?: MarkedCase;
  /** Plays the optimal path, or the attempt. */
  player: Player | PathReplay;
}

const FIRST_PAGE: Selection = { filter: 'all', at: { page: 0 } };

/** The batch view's input, and all that belongs to it and goes when it changes. */
export class BatchState {
  readonly source = new TextSource(() => this.#pose());
  /** The reader's own output, to compare. */
  readonly output = new TextSource(() => this.#submit());
  readonly judging = new JudgeState();
  readonly rows: BatchRows = new BatchRows(this);
  /** The line that the reader wants to jump to. */
  readonly typedLine = new TypedField(
    () => this.#listener.changed(),
    () => this.question,
  );
  /** Absent while the input is empty. */
  question?: BatchQuestion;
  /** Present once the whole input has been read. */
  report?: Report;
  isCancelled = false;
  selection = FIRST_PAGE;
  row?: ChosenRow;
  format: Format = 'judge';
  /** A judge's problem, whose puzzle then stands in for the widget's own in this view. */
  problem?: JudgeProblem;
  puzzle: Puzzle;
  readonly #listener: Listener;
  readonly #options: Options;
  #ownPuzzle: Puzzle;

  constructor(listener: Listener, options: Options, puzzle: Puzzle) {
    this.#listener = listener;
    this.#options = options;
    this.puzzle = this.#ownPuzzle = puzzle;
  }

  /** The widget's puzzle. Changing it lets go of a problem on another. */
  setPuzzle(puzzle: Puzzle): void {
    if (puzzle === this.#ownPuzzle) return;
    this.#ownPuzzle = puzzle;
    if (keyOf(puzzle) !== keyOf(this.puzzle)) this.problem = undefined;
    this.#usePuzzle(puzzle);
  }

  setProblem(problem?: JudgeProblem): void {
    this.problem = problem;
    if (problem) this.format = problem.answers === 'udlr' ? 'udlr' : 'judge';
    this.#usePuzzle(problem ? parsePuzzle(problem) : this.#ownPuzzle);
  }

  setAnswerKind(kind?: AnswerKind): void {
    this.judging.answers = kind;
    this.#submit();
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
    if (isCancelled) this.rows.setRead('cancelled');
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
    this.rows.setRead('all');
    if (this.selection.filter === 'invalid' && !report.invalid) this.selection = FIRST_PAGE;
    this.#listener.changed();
    if (isNews) this.#listener.announce('puzzle-batch-end', report);
  }

  /** The rows went with a lost worker or a removed element. */
  readAgain(): void {
    this.rows.lose();
    this.setCancelled(false);
  }

  get comparison(): Comparison | undefined {
    return this.judging.comparison;
  }

  finishComparing(comparison: Comparison): void {
    this.judging.comparison = comparison;
    if (this.selection.filter === 'wrong' && !comparison.wrongCount) this.selection = FIRST_PAGE;
    this.#listener.changed();
  }

  /** A figure may have no board to play a row on. */
  get canPlayRows(): boolean {
    return this.#options.shows('board');
  }

  /** Plays the reader's own path if it has a flaw, unless told not to; or else the optimal one. */
  playRow(
    { line, position }: { line: number; position: string },
    marked?: MarkedCase,
    isTheirs = true,
  ): void {
    const { puzzle } = this;
    const options = this.#options;
    const changed = (): void => this.#listener.changed();
    const attempt = marked?.flaw && marked.played ? marked : undefined;
    const owner = { options, target: () => puzzle.goal, moved: changed, changed };
    const player =
      attempt && isTheirs
        ? new PathReplay(position, attempt.played!, options, changed)
        : new Player(owner, { puzzle, start: position });
    this.row = { line, position, attempt, player };
    player.play();
  }

  closeRow(): void {
    this.row = undefined;
    this.#listener.changed();
  }

  #usePuzzle(puzzle: Puzzle): void {
    if (keyOf(puzzle) !== keyOf(this.puzzle)) this.puzzle = puzzle;
    if (!puzzle.board.columns) {
      if (this.format === 'udlr') this.format = 'judge';
      if (this.judging.answers === 'udlr') this.judging.answers = undefined;
    }
    this.#pose(this.question?.column);
  }

  #pose(column?: Column): void {
    const { puzzle } = this;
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
    this.#submit();
  }

  #submit(): void {
    const { judging, problem } = this;
    const rules = {
      answers: judging.answers ?? problem?.answers,
      acceptsLonger: problem?.acceptsLonger,
    };
    if (judging.submit(this.question, this.output.input, rules)) {
      if (this.row?.attempt) this.row = undefined;
      // Whoever is mending a program keeps that filter for its next output.
      if (this.selection.filter === 'wrong' && !judging.submission) this.selection = FIRST_PAGE;
    }
    this.#listener.changed();
  }
}
