import type { Board } from '../../core/board.js';
import { isPart } from '../../core/position.js';
import { countCells, TOKEN } from '../../core/spelling.js';

/** A stretch of a line that should be a position, a part of one, or a run of several. */
export interface Piece {
  line: number;
  /** None for a break: a blank line, or a bracket. */
  tokens: string[];
  text: string;
  inBrackets?: boolean;
}

/** In tokens. The reader counts on lines of up to this many characters yielding only pieces. */
const LONGEST_QUIET_PIECE = 1000;
const OPENING = '([{【';
const CLOSING = ')]}】';
const TOKEN_OR_BRACKET = new RegExp(`${TOKEN.source}|[()[\\]{}【】]`, 'g');

export function lengthOf({ tokens }: Pick<Piece, 'tokens'>): number {
  return tokens.reduce((length, token) => length + token.length, 0);
}

/** Whether a token is long and numeric enough to be an attempt at a whole position. */
export function standsAlone(board: Board, token: string): boolean {
  if (isPart(board, token) || token.length < Math.min(4, board.size - 1)) return false;
  return countCells(token) * 2 > token.length;
}

/** Cuts lines into pieces at brackets and around whole positions. Brackets may span lines. */
export class PieceCutter {
  readonly #board: Board;
  #depth = 0;
  #afterBracket = true;

  constructor(board: Board) {
    this.#board = board;
  }

  /** Yields nothing now and then within a long piece, to let the caller breathe. */
  *cut(text: string, line: number): Generator<Piece | undefined> {
    let tokens: string[] = [];
    let start = 0;
    let end = 0;
    const take = (): Piece => {
      const piece = { line, tokens, text: text.slice(start, end), inBrackets: this.#depth > 0 };
      tokens = [];
      return piece;
    };
    // Not `matchAll`, which copies the expression for every line.
    for (let at = 0; ;) {
      TOKEN_OR_BRACKET.lastIndex = at;
      const token = TOKEN_OR_BRACKET.exec(text)?.[0];
      if (!token) break;
      at = TOKEN_OR_BRACKET.lastIndex;
      if (OPENING.includes(token)) {
        if (tokens.length > 0) yield take();
        // A lone number before a bracket is a count, not the first digit of what follows.
        if (!this.#afterBracket) yield take();
        this.#depth++;
      } else if (CLOSING.includes(token)) {
        yield take();
        this.#depth = Math.max(0, this.#depth - 1);
      } else {
        const isWhole = standsAlone(this.#board, token);
        if (isWhole && tokens.length > 0) yield take();
        if (tokens.push(token) === 1) start = at - token.length;
        end = at;
        if (isWhole) yield take();
        else if (tokens.length > LONGEST_QUIET_PIECE) yield;
      }
      this.#afterBracket = OPENING.includes(token) || CLOSING.includes(token);
    }
    if (tokens.length > 0 || !text) yield take();
  }
}

/** Deals a run of single digits out into positions, but only if they come out even. */
export function* dealOut(board: Board, piece: Piece): Generator<Piece> {
  const length = lengthOf(piece);
  const isEven = length > board.size && length % board.size === 0;
  if (!isEven || !piece.tokens.every((token) => isPart(board, token) && /[\dx_]/i.test(token))) {
    yield piece;
    return;
  }
  let tokens: string[] = [];
  for (const token of piece.tokens) {
    tokens.push(token);
    if (lengthOf({ tokens }) < board.size) continue;
    yield { line: piece.line, tokens, text: tokens.join(' ') };
    tokens = [];
  }
  if (tokens.length > 0) yield { line: piece.line, tokens, text: tokens.join(' ') };
}
