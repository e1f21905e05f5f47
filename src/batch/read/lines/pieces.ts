import type { Board } from '../../../core/board.js';
import { isPart } from '../../../core/position.js';
import { contentOf, TOKEN } from '../../../core/spelling.js';
import { standsAlone } from '../likeness.js';

/** A stretch of a line that should be a position, or some rows of one. */
export interface Piece {
  text: string;
  /** How many more brackets stand before it than would between two rows of one grid. */
  gap: number;
}

interface Stretch extends Piece {
  /** How many characters its tokens have. */
  length: number;
  /** Whether it is made of single digits or rows only, and so may be several positions. */
  isRun: boolean;
  /** Whether it is meant as a record, and is not stray text. */
  isAttempt: boolean;
}

const OPENING = '([{【';
const BRACKETS = `${OPENING})]}】`;
const TOKEN_OR_BRACKET = new RegExp(`${TOKEN.source}|[()[\\]{}【】]`, 'g');
/** Up to this length, a line is looked at whole before it is cut. */
const SHORT_LINE = 1000;

/** Cuts a line's data into pieces. Yields nothing now and then, so that the caller can pause. */
export function* piecesOf(board: Board, text: string): Generator<Piece | undefined> {
  let stretches: Iterable<Stretch | undefined> = stretchesOf(board, text);
  if (text.length <= SHORT_LINE) {
    const { length } = contentOf(text);
    // A slip, or stray text beside a position, makes one bad row and keeps the answers in step.
    if (length <= board.size + 1 || hasStrayText((stretches = [...stretches]))) {
      if (length > 0) yield { text, gap: 0 };
      return;
    }
  }
  for (const stretch of stretches) {
    const isSeveral = stretch?.isRun && stretch.length > board.size && stretch.isAttempt;
    if (isSeveral && stretch.length % board.size === 0) yield* dealOut(board, stretch.text);
    else yield stretch;
  }
}

function hasStrayText(stretches: (Stretch | undefined)[]): boolean {
  const attempts = stretches.filter((stretch) => stretch?.isAttempt).length;
  return attempts < 2 && attempts < stretches.length;
}

/** Cuts at brackets, and around each token that is a whole position. */
function* stretchesOf(board: Board, text: string): Generator<Stretch | undefined> {
  let start = 0;
  let end = 0;
  let length = 0;
  let isRun = true;
  let brackets = 0;
  let depth = 0;
  const take = (isWhole = false): Stretch => {
    const isAttempt = isWhole || depth > 0 || (isRun && length % board.size === 0);
    const gap = Math.max(0, brackets - 2);
    const stretch = { text: text.slice(start, end), length, gap, isRun, isAttempt };
    length = brackets = 0;
    isRun = true;
    return stretch;
  };
  let steps = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN_OR_BRACKET)) {
    if (++steps % (SHORT_LINE + 1) === 0) yield;
    if (BRACKETS.includes(token)) {
      if (length > 0) yield take();
      brackets++;
      depth = OPENING.includes(token) ? depth + 1 : Math.max(0, depth - 1);
      continue;
    }
    const isWhole = standsAlone(board, token);
    if (isWhole && length > 0) yield take();
    if (length === 0) start = index;
    end = index + token.length;
    length += token.length;
    isRun &&= isPart(board, token);
    if (isWhole) yield take(true);
  }
  if (length > 0) yield take();
}

/** Deals a run of digits out into positions. */
function* dealOut(board: Board, text: string): Generator<Piece> {
  let start = 0;
  let length = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (length === 0) start = index;
    length += token.length;
    if (length < board.size) continue;
    yield { text: text.slice(start, index + token.length), gap: 0 };
    length = 0;
  }
  if (length > 0) yield { text: text.slice(start), gap: 0 };
}
