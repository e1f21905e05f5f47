import { parseBoard } from '../core/board.js';
import { DistanceTable } from '../core/table.js';
import type { Answer } from './answers.js';

export type Bug = 'wrong-centre' | 'inverse-reading' | 'unsolvable-marker' | 'off-by-one';

/** A common mistake, and a test of whether a program that makes it would print this answer. */
export interface Suspect {
  bug: Bug;
  explains(rank: number, answer: Answer): boolean;
  /** Whether the answers so far are evidence enough; taken as so if absent. */
  isConvincing?(): boolean;
}

const WRONG_CENTRE = '1-2 2-3 3-4 4-5 5-6 6-1 0-1 0-3 0-5';

/** The most specific come first, since several can fit a short output. */
export function suspectsFor(table: DistanceTable): Suspect[] {
  return [
    ...(table.puzzle.board.name === 'diamond' ? [wrongCentre(table)] : []),
    inverseReading(table),
    unsolvableMarker(table),
    ...[1, -1].flatMap((by) => [offByOne(table, by, -1), offByOne(table, by, by - 1)]),
  ];
}

function wrongCentre({ puzzle: { goal } }: DistanceTable): Suspect {
  const mistaken = new DistanceTable({ board: parseBoard(WRONG_CENTRE), goal }).finish();
  return { bug: 'wrong-centre', explains: (rank, answer) => answer === mistaken.distanceOf(rank) };
}

function inverseReading(table: DistanceTable): Suspect {
  return {
    bug: 'inverse-reading',
    explains(rank, answer) {
      const position = table.ranking.positionOf(rank);
      const inverse = Array.from(position, (_, tile) => position.indexOf(String(tile))).join('');
      return answer === table.distanceOf(table.ranking.rankOf(inverse));
    },
  };
}

function unsolvableMarker(table: DistanceTable): Suspect {
  let marker: Answer | undefined;
  let uses = 0;
  return {
    bug: 'unsolvable-marker',
    explains(rank, answer) {
      if (table.distanceOf(rank) >= 0) return answer === table.distanceOf(rank);
      uses++;
      return answer === (marker ??= answer);
    },
    // One plausible distance, printed once, is just a wrong answer.
    isConvincing: () => uses > 1 || !(Number(marker) > 0 && Number(marker) < table.layers.length),
  };
}

function offByOne(table: DistanceTable, by: number, unsolvable: number): Suspect {
  return {
    bug: 'off-by-one',
    explains(rank, answer) {
      const distance = table.distanceOf(rank);
      return answer === (distance < 0 ? unsolvable : distance + by);
    },
  };
}
