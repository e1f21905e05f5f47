import type { Board } from '../../core/board.js';
import type { Flaw } from '../grade.js';
import type { Walk } from '../path.js';
import type { Wiring } from './wiring.js';

/** What a program's paths show of the puzzle that it solves: where they end, and what they cross. */
export class Trail {
  /** Where every path ends; absent until there is one. */
  end?: string;
  /** No puzzle gives these paths: they end in different places, or make no sense. */
  isLost = false;
  /** Each side crossed, the way that a search from the goal would cross it. */
  readonly crossed: Wiring;

  constructor({ neighbours }: Board) {
    this.crossed = neighbours.map(() => 0);
  }

  add({ end, faces }: Walk, flaw?: Flaw): void {
    this.end ??= end;
    this.isLost ||= end === undefined || end !== this.end || flaw?.code === 'miscounted';
    for (let move = 1; move < faces.length; move++) {
      this.crossed[faces[move]] |= 1 << faces[move - 1];
    }
  }
}
