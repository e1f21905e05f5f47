import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseBoard } from '../../src/core/board.js';
import { outline } from '../../src/search/outline.js';
import { parityClass, twoColouring } from '../../src/core/parity.js';
import { obstacleOf } from '../../src/core/obstacle.js';
import { mostAlike } from '../../src/core/proof.js';
import { Trace } from '../../src/search/trace.js';
import { DIAMOND, distancesFrom, movesFrom, permutations } from '../support/oracle.js';
import { anyPuzzle, tableOf } from './helpers.js';

const bothEnds = (board, goal, start) => ({
  goal: tableOf(board, goal),
  start: tableOf(board, start),
});

/** The search as a student would do it on paper, with real queues. */
function onPaper({ neighbours, goal, start }, origin) {
  const roots = { start, goal };
  const seen = { start: new Set([start]), goal: new Set([goal]) };
  const queues = { start: [start], goal: [goal] };
  const ends = origin === 'both' ? ['start', 'goal'] : [origin];
  const steps = [];
  let cost = start === goal ? 0 : undefined;
  const isOver = () => origin !== 'goal' && cost !== undefined;
  for (let turn = 0; !isOver() && ends.every((end) => queues[end].length); turn++) {
    const end = ends[turn % ends.length];
    const other = end === 'goal' ? 'start' : 'goal';
    for (let left = queues[end].length; left > 0 && !isOver(); left--) {
      const position = queues[end].shift();
      const marked = movesFrom(neighbours, position).map(([tile, next]) => {
        const isNew = !seen[end].has(next);
        if (isNew) queues[end].push(next);
        seen[end].add(next);
        if (seen[other].has(next) || next === roots[other]) cost ??= steps.length + 1;
        return { position: next, tile, isNew };
      });
      steps.push({ end, position, neighbours: marked, queues: ends.map((e) => [...queues[e]]) });
    }
  }
  return { steps, cost: cost ?? steps.length };
}

function expectTraceOnPaper(puzzle, origin) {
  const trace = new Trace(bothEnds(puzzle.board, puzzle.goal, puzzle.start), origin);
  const { steps, cost } = onPaper(puzzle, origin);
  expect([trace.total, trace.cost]).toEqual([steps.length, cost]);
  const shorten = (queue) =>
    queue.length > 12 ? [...queue.slice(0, 9), ...queue.slice(-3)] : queue;
  const shown = steps.map((_, index) => {
    const { last, queues } = trace.frame(index + 1);
    const { end, position, neighbours } = last;
    return {
      end,
      position,
      neighbours,
      queues: queues.map(({ head, tail }) => [...head, ...tail]),
    };
  });
  expect(shown).toEqual(steps.map((step) => ({ ...step, queues: step.queues.map(shorten) })));
}

describe('the trace', () => {
  const sample = { board: 'diamond', neighbours: DIAMOND, goal: '0123456', start: '1324506' };

  it('queues 2103456 4123056 6123450 at step 1', () => {
    const trace = new Trace(bothEnds('diamond', '0123456', '1324506'), 'goal');
    expect(trace.frame(1).queues[0].head).toEqual(['2103456', '4123056', '6123450']);
    expect(trace.frame(1e9)).toMatchObject({ step: 2520, next: undefined });
  });

  describe.each(['goal', 'start', 'both'])('from %s', (origin) => {
    it('matches a search on paper, on the diamond', () => expectTraceOnPaper(sample, origin));

    it('matches a search on paper, on random boards', () => {
      fc.assert(fc.property(anyPuzzle(5), (puzzle) => expectTraceOnPaper(puzzle, origin)));
    });
  });

  it('maps every position under a neighbour that is one move nearer', () => {
    const { map, path } = outline(bothEnds('diamond', '0123456', '1324506'), 'goal');
    const distances = distancesFrom(DIAMOND, '0123456');
    expect(map.positions).toEqual([...distances.keys()]);
    expect(path.map((position) => distances.get(position))).toEqual([
      10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0,
    ]);
    map.positions.slice(1).forEach((position, index) => {
      const parent = map.positions[map.parents[index + 1]];
      expect(movesFrom(DIAMOND, parent).map(([, next]) => next)).toContain(position);
      expect(distances.get(parent)).toBe(distances.get(position) - 1);
    });
  });
});

describe('the proof', () => {
  it.each([
    ['diamond', 'parity'],
    ['2x3', 'parity'],
    ['tricky-six', 'exception'],
    ['0-1 1-2 2-3 3-4 4-5 5-0', 'ring'],
    ['0-1 1-2 2-3 3-4 4-0', 'ring'],
    ['0-1 2-3', 'pieces'],
    ['0-1 1-2 2-0 2-3 3-4', 'bottleneck'],
    ['0-1 1-2 2-3 3-0 0-2', 'none'],
    ['0-1', 'none'],
  ])('names the obstacle on %s: %s', (board, obstacle) => {
    expect(obstacleOf(tableOf(board))).toBe(obstacle);
  });

  it('blames parity only where parity decides every position', () => {
    const isTrue = ({ board, neighbours, goal }) => {
      const distances = distancesFrom(neighbours, goal);
      const colours = twoColouring(parseBoard(board));
      const all = permutations([...goal].sort().join(''));
      const obstacle = obstacleOf(tableOf(board, goal));
      expect(obstacle).not.toBe('exception');
      expect(obstacle === 'none').toBe(distances.size === all.length);
      if (!colours) return obstacle !== 'parity';
      const alike = all.filter((one) => parityClass(one, colours) === parityClass(goal, colours));
      expect(alike).toEqual(expect.arrayContaining([...distances.keys()].slice(0, 50)));
      if (obstacle === 'parity') expect(alike).toEqual([...distances.keys()].sort());
    };
    fc.assert(fc.property(anyPuzzle(), isTrue), { numRuns: 200 });
  });

  it('finds the reachable position most like the goal', () => {
    const finds = ({ board, neighbours, goal, start }) => {
      const unlike = (position) => [...position].filter((tile, face) => tile !== goal[face]).length;
      const reachable = [...distancesFrom(neighbours, start).keys()].sort();
      const [best] = reachable.sort((a, b) => unlike(a) - unlike(b));
      expect(mostAlike(tableOf(board, start), goal)).toBe(best);
    };
    fc.assert(fc.property(anyPuzzle(), finds));
  });
});
