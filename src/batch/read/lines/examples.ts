import type { Board } from '../../../core/board.js';
import { plain } from '../../../core/spelling.js';
import { INPUT_LABEL } from './noise.js';
import { isTitle } from './titles.js';

const ANSWER_HEADING =
  /^[#*\s]*(?:(?:sample|example|expected) )?(?:output|answer|expected|(?:样例)?输出|答案)/i;
const EXPLANATION_HEADING = /^[#*\s]*(?:explanation|解释|说明)/i;
const DISTANCE = /^-?\d\d?$/;

/** Passes over the answer and the explanation that are pasted along with a problem's example. */
export class ExampleFilter {
  section: 'input' | 'answer' | 'explanation' = 'input';
  readonly #board: Board;

  constructor(board: Board) {
    this.#board = board;
  }

  /** Takes each line below the first position, with its data. */
  skips(line: string, data: string): boolean {
    const start = plain(line.slice(0, 40)).trim();
    if (ANSWER_HEADING.test(start)) this.section = 'answer';
    else if (this.section !== 'input' && EXPLANATION_HEADING.test(start))
      this.section = 'explanation';
    else if (INPUT_LABEL.test(start) || !this.#goesOn(start, data)) this.section = 'input';
    return this.section !== 'input';
  }

  #goesOn(start: string, data: string): boolean {
    if (this.section === 'input') return false;
    // An explanation may show positions, but only within its sentences.
    if (this.section === 'explanation' && /^\p{L}{2}/u.test(start)) return true;
    return !data || DISTANCE.test(data) || isTitle(this.#board, data);
  }
}
