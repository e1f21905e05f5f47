import type { Board } from '../../core/board.js';
import { readPosition } from '../../core/position.js';
import type { Fault } from '../../core/problem.js';
import { plain, tokenise } from '../../core/spelling.js';
import { clip } from '../../core/template.js';
import type { BadEntry } from './block.js';
import { Findings } from './findings.js';
import { FragmentJoiner } from './fragments.js';
import type { Line } from './lines.js';
import { withoutNoise } from './noise.js';
import { dealOut, lengthOf, PieceCutter, standsAlone, type Piece } from './pieces.js';
import { Table } from './table.js';
import { isTitle } from './titles.js';
import { JSON_ROW, unwrap } from './wrappers.js';

export type Entry = { line: number; position: string } | BadEntry;

/** On smaller boards, a number with a zero put in front is too often a position by chance. */
const LEAST_SIZE_RESTORED = 6;
const LONGEST_TEXT = 1000;
const NUMBER = /^\+?\d{1,15}$/;

/** The position that a number was before a spreadsheet dropped its leading zero, if it was one. */
function withZeroRestored(board: Board, token: string): string | undefined {
  if (board.size < LEAST_SIZE_RESTORED || token.length !== board.size - 1) return undefined;
  const position = readPosition(board, [`0${token}`], token);
  return typeof position === 'string' ? position : undefined;
}

/** Decides what each line of a batch means: a title, a header, the count, or positions. */
export class LineReader {
  readonly findings: Findings;
  readonly #board: Board;
  readonly #cutter: PieceCutter;
  readonly #joiner: FragmentJoiner;
  #stage: 'titles' | 'counted' | 'data' = 'titles';
  /** A header that waits for its first row to bear it out. */
  #header?: Line & { table: Table };
  #table?: Table;

  constructor(board: Board) {
    this.#board = board;
    this.findings = new Findings(board);
    this.#cutter = new PieceCutter(board);
    this.#joiner = new FragmentJoiner(board);
  }

  /** Whether a line of bare digits would be one position and change nothing here. */
  get isSteady(): boolean {
    return this.#stage === 'data' && !this.#table && this.#joiner.isEmpty;
  }

  /** Also yields nothing now and then, so that a long line does not hold up other work. */
  *read(line: Line): Generator<Entry | undefined> {
    const { number, text: raw } = line;
    if (line.isTooLong) {
      yield* this.#judgeAll(this.#joiner.release());
      yield this.#refuse(number, raw, { code: 'line-too-long' });
      return;
    }
    const text = withoutNoise(plain(raw));
    if (this.#header && text) yield* this.#settleHeader(plain(raw).trim());
    if (this.#table) {
      const row = this.#table.read(raw, number);
      if (!row) return;
      const cell = unwrap(this.#board, withoutNoise(plain(row.cell)));
      yield this.#judge({ line: row.line, tokens: tokenise(cell), text: cell || row.text.trim() });
      return;
    }
    const data = unwrap(this.#board, text);
    if (this.#stage !== 'data' && this.#joiner.isEmpty && this.#isPreamble(line, text, data))
      return;
    const pieces = this.#cutter.cut(data, number);
    for (const piece of data.length > LONGEST_TEXT
      ? pieces
      : this.#review([...pieces] as Piece[], line)) {
      if (piece) yield* this.#judgeAll(this.#joiner.add(piece));
      if (!piece?.tokens.length) yield;
    }
  }

  *finish(): Generator<Entry> {
    if (this.#header) yield* this.#settleHeader('');
    yield* this.#judgeAll(this.#joiner.release());
    const row = this.#table?.unclosed;
    if (row) yield this.#refuse(row.line, row.text, { code: 'unclosed-quote' });
  }

  #isPreamble(line: Line, text: string, data: string): boolean {
    const table =
      data === text && line.text.length <= 64 * LONGEST_TEXT && Table.under(plain(line.text));
    if (table) this.#header = { ...line, table };
    else if (this.#stage === 'titles' && !JSON_ROW.test(text) && isTitle(this.#board, data)) {
      this.findings.title(line.text, line.number);
    } else return false;
    return true;
  }

  *#settleHeader(firstRow: string): Generator<Entry> {
    const { table, text, number } = this.#header!;
    this.#header = undefined;
    if (table.fits(firstRow, this.#board.size)) {
      this.#table = table;
      this.findings.noticeOnce({
        code: 'table-column',
        values: { column: table.column + 1 },
        line: number,
      });
    } else if (this.#stage === 'titles') this.findings.title(text, number);
    else yield this.#judge({ line: number, tokens: tokenise(text), text });
  }

  /** Keeps answers in step with positions: stray text makes its line one bad entry, not several. */
  #review(pieces: Piece[], { number: line, text: raw }: Line): Piece[] {
    const board = this.#board;
    const text = raw.trim();
    const filled = pieces.filter((piece) => piece.tokens.length > 0);
    if (filled.length < 2) {
      return pieces.map((piece) => (this.#joiner.share(piece) ? piece : { ...piece, text }));
    }
    const isAttempt = (piece: Piece): boolean =>
      piece.tokens.length === 1
        ? standsAlone(board, piece.tokens[0])
        : piece.tokens.length % board.size === 0;
    const isStray = (piece: Piece, index: number): boolean =>
      !isAttempt(piece) &&
      !piece.inBrackets &&
      !(index === 0 && this.#stage === 'titles' && NUMBER.test(piece.tokens[0]));
    if (filled.filter(isAttempt).length > 1 || !filled.some(isStray)) return pieces;
    return [{ line, text, tokens: filled.flatMap((piece) => piece.tokens) }];
  }

  *#judgeAll(pieces: Piece[]): Generator<Entry> {
    for (let piece of pieces) {
      if (this.#stage === 'titles' && this.#startsWithCount(piece)) {
        this.#stage = 'counted';
        this.findings.count(piece.tokens[0], piece.line);
        const tokens = piece.tokens.slice(1);
        if (tokens.length === 0) continue;
        piece = { line: piece.line, tokens, text: tokens.join(' ') };
      }
      for (const one of dealOut(this.#board, piece)) yield this.#judge(one);
    }
  }

  #startsWithCount(piece: Piece): boolean {
    const board = this.#board;
    const [first] = piece.tokens;
    if (!NUMBER.test(first)) return false;
    if (first[0] === '+') return true;
    const rest = lengthOf(piece) - first.length;
    if (rest > 0) return rest % board.size === 0;
    if (first[0] === '0' && first.length >= Math.max(2, board.size - 2)) return false;
    return !readsAsPosition(board, first);
  }

  #judge({ line, tokens, text }: Piece): Entry {
    const board = this.#board;
    this.#stage = 'data';
    const position = readPosition(board, tokens, text);
    if (typeof position === 'string') return { line, position };
    const restored = tokens.length === 1 && withZeroRestored(board, tokens[0]);
    if (restored) {
      this.findings.noticeOnce({ code: 'zero-restored', values: { text: tokens[0] }, line });
      return { line, position: restored };
    }
    const hasExtra = tokens.length > 1 && tokens.some((token) => readsAsPosition(board, token));
    return this.#refuse(line, text, hasExtra ? { ...position, code: 'extra-text' } : position);
  }

  #refuse(line: number, text: string, fault: Fault): BadEntry {
    this.#stage = 'data';
    return { line, text: clip(text, LONGEST_TEXT), fault: { ...fault, line } };
  }
}

export function readsAsPosition(board: Board, token: string): boolean {
  if (token.length !== board.size) return withZeroRestored(board, token) !== undefined;
  return typeof readPosition(board, [token], token) === 'string';
}
