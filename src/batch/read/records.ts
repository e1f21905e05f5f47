import type { Board } from '../../core/board.js';
import { readPosition } from '../../core/position.js';
import type { Fault } from '../../core/problem.js';
import { rankingFor } from '../../core/ranking.js';
import { contentOf, plain, tokenise } from '../../core/spelling.js';
import { clip } from '../../core/template.js';
import { Block } from './block.js';
import { Findings } from './findings.js';
import { InputBuffer } from './input.js';
import { readsAsPosition, withZeroRestored } from './likeness.js';
import { Scanner } from './scanner.js';

/** A bad row's text is cut here. */
export const LONGEST_TEXT = 1000;
/** Records or lines taken as text between two blocks: a few milliseconds of work. */
export const PAUSE = 1024;

/** Turns each record that a reader finds into exactly one row. */
export class Records {
  readonly board: Board;
  readonly input = new InputBuffer();
  readonly block = new Block();
  readonly findings: Findings;
  readonly #scanner: Scanner;
  #effort = 0;

  constructor(board: Board) {
    this.board = board;
    this.findings = new Findings(board);
    this.#scanner = new Scanner(board, this.input, 'cell');
  }

  get count(): number {
    return this.block.offset + this.block.length;
  }

  /** Whether a reader should stop, so that the block can be handed on. */
  get isBusy(): boolean {
    return this.#effort >= PAUSE || this.block.isFull;
  }

  /** Counts a step that was too slow to repeat for a whole chunk without a pause. */
  tire(steps = 1): void {
    this.#effort += steps;
  }

  rest(): void {
    this.block.clear();
    this.#effort = 0;
  }

  /** Adds a row if these bytes are a position as they stand. If not, the reader gives their text. */
  addBytes(line: number, start: number, end: number): boolean {
    const rank = this.#scanner.scanCell(start, end);
    if (rank < 0) return false;
    this.block.add(line, rank);
    return true;
  }

  /** Adds the position that a record spells, or else a bad row that quotes `written`. */
  addText(line: number, text: string, written = text): void {
    const position = this.#read(line, plain(text), written);
    if (typeof position !== 'string') return this.refuse(line, written, position);
    this.tire();
    this.block.add(line, rankingFor(this.board.size).rankOf(position));
  }

  refuse(line: number, text: string, { code, values }: Fault): void {
    const entry = { line, text: clip(text, LONGEST_TEXT), fault: { code, values, line } };
    this.tire();
    this.block.addBad(entry);
    this.findings.badRow(entry);
  }

  #read(line: number, text: string, written: string): string | Fault {
    const { board } = this;
    const position = readPosition(board, text, written);
    if (typeof position === 'string') {
      if (hasRowsOf(board, text)) return position;
      return { code: 'position-grouping', values: { text: clip(written) } };
    }
    const tokens = tokenise(text);
    const restored = tokens.length === 1 && withZeroRestored(board, tokens[0]);
    if (restored) {
      this.findings.notice({ code: 'zero-restored', values: { text: tokens[0] }, line });
      return restored;
    }
    const hasExtra = tokens.length > 1 && tokens.some((token) => readsAsPosition(board, token));
    return hasExtra ? { ...position, code: 'extra-text' } : position;
  }
}

/** Whether any rows in brackets are as long as the board's, and not those of another shape. */
function hasRowsOf({ size, columns = 1 }: Board, text: string): boolean {
  if (text.length > LONGEST_TEXT || !/[)\]}].*[([{]/s.test(text)) return true;
  const rows = text.match(/[([{][^()[\]{}]*[)\]}]/g) ?? [];
  return rows.every((row) => [0, columns, size].includes(contentOf(row).length));
}
