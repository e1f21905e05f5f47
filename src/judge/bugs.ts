import { parseBoard } from '../core/board.js';
import { Search } from '../core/table.js';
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
export function suspectsFor(search: Search): Suspect[] {
  return [
    ...(search.puzzle.board.name === 'diamond' ? [wrongCentre(search)] : []),
    inverseReading(search),
    unsolvableMarker(search),
    ...[1, -1].flatMap((by) => [offByOne(search, by, -1), offByOne(search, by, by - 1)]),
  ];
}

function wrongCentre({ puzzle: { goal } }: Search): Suspect {
  const mistaken = new Search({ board: parseBoard(WRONG_CENTRE), goal }).finish();
  return { bug: 'wrong-centre', explains: (rank, answer) => answer === mistaken.distanceOf(rank) };
}

function inverseReading(search: Search): Suspect {
  return {
    bug: 'inverse-reading',
    explains(rank, answer) {
      const position = search.ranking.positionOf(rank);
      const inverse = Array.from(position, (_, tile) => position.indexOf(String(tile))).join('');
      return answer === search.distanceOf(search.ranking.rankOf(inverse));
    },
  };
}

function unsolvableMarker(search: Search): Suspect {
  let marker: Answer | undefined;
  let uses = 0;
  return {
    bug: 'unsolvable-marker',
    explains(rank, answer) {
      if (search.distanceOf(rank) >= 0) return answer === search.distanceOf(rank);
      uses++;
      return answer === (marker ??= answer);
    },
    // One plausible distance, printed once, is just a wrong answer.
    isConvincing: () => uses > 1 || !(Number(marker) > 0 && Number(marker) < search.layers.length),
  };
}

function offByOne(search: Search, by: number, unsolvable: number): Suspect {
  return {
    bug: 'off-by-one',
    explains(rank, answer) {
      const distance = search.distanceOf(rank);
      return answer === (distance < 0 ? unsolvable : distance + by);
    },
  };
}
