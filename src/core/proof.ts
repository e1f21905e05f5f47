import { stepsFrom, type Board } from './board.js';
import { twoColouring } from './parity.js';
import { swapTiles } from './position.js';
import type { Puzzle } from './puzzle.js';
import type { DistanceTable } from './table.js';

/** What keeps positions from the goal. */
export type Obstacle = 'none' | 'parity' | 'pieces' | 'ring' | 'bottleneck' | 'exception';

export interface Proof {
  position: string;
  obstacle: Obstacle;
  reachable: number;
  total: number;
  /** Where the position can go instead; absent when it reaches the goal. */
  twin?: string;
}

/** The counts come from the search; the shape of the board only names the reason for them. */
export function obstacleOf({ puzzle: { board }, found, ranking }: DistanceTable): Obstacle {
  if (found === ranking.count) return 'none';
  if (fallsApart(board)) return 'pieces';
  if (found * 2 === ranking.count && twoColouring(board)) return 'parity';
  if (board.neighbours.every((faces) => faces.length === 2)) return 'ring';
  if (board.neighbours.some((_, face) => fallsApart(board, face))) return 'bottleneck';
  // Wilson's theorem leaves one board: the tricky six, under any numbering.
  return 'exception';
}

/** The goal with its two highest tiles swapped, which puts it in the other parity class. */
export function swappedGoal({ board, goal }: Puzzle): string {
  return swapTiles(goal, board.size - 1, board.size - 2);
}

/** Of all that a search reaches, the position with most faces as in `goal`; the least on a tie. */
export function mostAlike(table: DistanceTable, goal: string): string {
  const { ranking } = table;
  const goalHead = ranking.headOf(ranking.rankOf(goal));
  const goalTail = ranking.tailOf(ranking.rankOf(goal), goalHead);
  let best = 0;
  let fewest = Infinity;
  for (const rank of table.queue.subarray(0, table.found)) {
    const head = ranking.headOf(rank);
    const unlike = digitsSet(head ^ goalHead) + digitsSet(ranking.tailOf(rank, head) ^ goalTail);
    if (unlike > fewest || (unlike === fewest && rank > best)) continue;
    best = rank;
    fewest = unlike;
  }
  return ranking.positionOf(best);
}

function digitsSet(half: number): number {
  return half === 0 ? 0 : Math.sign(half & 15) + digitsSet(half >> 4);
}

function fallsApart(board: Board, without = -1): boolean {
  const steps = stepsFrom(board, without === 0 ? 1 : 0, without);
  return steps.some((count, face) => face !== without && count === Infinity);
}
