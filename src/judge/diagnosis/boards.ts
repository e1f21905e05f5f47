// The boards that a program may have in place of the right one.
import { parseBoard, RING, type Board } from '../../core/board.js';
import { Moves } from '../../core/moves.js';
import type { Phrase } from '../phrase.js';
import type { Evidence } from './evidence.js';
import {
  allPairs,
  allSteps,
  boardOf,
  changesOf,
  has,
  toggled,
  wiringOf,
  wiringWhere,
  type Arc,
  type Wiring,
} from './wiring.js';

/** A whole board that comes of one slip of thought. */
export interface MisshapenBoard extends Phrase {
  wiring: Wiring;
}

/** Enough neighbouring positions to try every step many times over. */
const POSITIONS_TRACED = 20_000;

export function shapesOf(board: Board): MisshapenBoard[] {
  if (board.columns) return gridShapes(board, board.columns);
  if (board.name !== 'diamond') return [];
  const hexagon = (spokes: string): Wiring => wiringOf(parseBoard(`${RING} ${spokes}`));
  return [
    { key: 'oddCentre', wiring: hexagon('0-1 0-3 0-5') },
    { key: 'fullCentre', wiring: hexagon('0-1 0-2 0-3 0-4 0-5 0-6') },
  ];
}

function gridShapes(board: Board, columns: number): MisshapenBoard[] {
  const { size } = board;
  const rows = size / columns;
  const right = wiringOf(board);
  const across = (from: number, to: number): number => Math.abs((from % columns) - (to % columns));
  const down = (from: number, to: number): number =>
    Math.abs(Math.floor(from / columns) - Math.floor(to / columns));
  const closesRow = (...step: Arc): boolean =>
    down(...step) === 0 && across(...step) === columns - 1;
  const closesColumn = (...step: Arc): boolean =>
    across(...step) === 0 && down(...step) === rows - 1;
  const adding = (key: Phrase['key'], isAdded: (...step: Arc) => boolean): MisshapenBoard => ({
    key,
    wiring: wiringWhere(size, (...step) => has(right, step) || isAdded(...step)),
  });
  return [
    adding('rowsRunOn', (from, to) => Math.abs(from - to) === 1),
    adding('rowsRunOn', (from, to) => from - to === 1),
    adding('rowsRunOn', (from, to) => to - from === 1),
    adding('rowsWrap', closesRow),
    adding('columnsWrap', closesColumn),
    adding('edgesWrap', (...step) => closesRow(...step) || closesColumn(...step)),
    adding('edgesWrap', (...step) =>
      [1, size - 1, columns, size - columns].includes(Math.abs(step[0] - step[1])),
    ),
    adding('diagonals', (...step) => across(...step) === 1 && down(...step) === 1),
    { key: 'transposed', wiring: wiringOf(parseBoard(`${columns}x${rows}`)) },
  ];
}

export function describeChanges(wiring: Wiring, board: Board): Phrase[] {
  const shape = shapesOf(board).find((one) => String(one.wiring) === String(wiring));
  const changes = [...changesOf(wiring, wiringOf(board))].map(([key, sides]) => ({
    key,
    values: { count: sides.length, sides: sides.join(', ') },
  }));
  return shape ? [{ key: shape.key }, ...changes] : changes;
}

/** Every way to add or take away so many sides. */
export function withSidesChanged(right: Wiring, count: number): Wiring[] {
  const choose = (pairs: Arc[][], left: number): Arc[][] =>
    left === 0
      ? [[]]
      : pairs.flatMap((pair, index) =>
          choose(pairs.slice(index + 1), left - 1).map((rest) => [...pair, ...rest]),
        );
  return choose(allPairs(right.length), count).map((steps) => toggled(right, steps));
}

/** Every way to add a neighbour to one face's list, or to leave one out. */
export function withStepChanged(right: Wiring): Wiring[] {
  return allSteps(right.length).map((step) => toggled(right, [step]));
}

/** Every way to mistype one neighbour in one face's list, for a search from either end. */
export function withStepMistyped(right: Wiring): Wiring[] {
  const steps = allSteps(right.length);
  return steps
    .filter((meant) => has(right, meant))
    .flatMap((meant) =>
      steps
        .filter((typed) => !has(right, typed) && (typed[0] === meant[0] || typed[1] === meant[1]))
        .map((typed) => toggled(right, [meant, typed])),
    );
}

/**
 * Reads a board off the answers for neighbouring positions, however unlike the right one it is.
 * Across a real step, a distance grows by one at most; and across a needed one, sometimes by one.
 */
export function tracedWiring({ grader, claims }: Evidence): Wiring {
  const { puzzle, ranking } = grader.table;
  const { size } = puzzle.board;
  const everyStep = wiringWhere(size, () => true);
  const swaps = new Moves(boardOf(everyStep, puzzle.board));
  const [needed, refuted] = [wiringOf(puzzle.board), everyStep.map(() => 0)];
  const solved = claims.ranks.filter((rank) => claims.of(rank) !== -1);
  const stride = Math.ceil(solved.length / POSITIONS_TRACED);
  for (let index = 0; index < solved.length; index += stride) {
    const rank = solved[index];
    const claim = claims.of(rank) as number;
    const position = ranking.positionOf(rank);
    const from = position.indexOf('0');
    for (let swap = swaps.list(rank) - 1; swap >= 0; swap--) {
      const next = claims.of(swaps.ranks[swap]) as number | undefined;
      if (next === undefined) continue;
      const to = position.indexOf(String(swaps.tiles[swap]));
      if (next < 0 || next > claim + 1) refuted[from] |= 1 << to;
      else if (next === claim + 1) needed[from] |= 1 << to;
    }
  }
  return needed.map((bits, face) => bits & ~refuted[face]);
}
