// The taught algorithms as a student would do them on paper, sharing no code with the product.
import { movesFrom } from './oracle.js';

export function heuristicOnPaper({ neighbours, goal }, name) {
  const stepsBetween = (from, to) => {
    let reached = [from];
    for (let steps = 0; steps < goal.length; steps++) {
      if (reached.includes(to)) return steps;
      reached = [...new Set(reached.flatMap((face) => neighbours[face]))];
    }
    return 1;
  };
  const cost = name === 'misplaced' ? (from, to) => Number(from !== to) : stepsBetween;
  const costs = neighbours.map((_, from) => neighbours.map((_, to) => cost(from, to)));
  return (position) =>
    [...position].reduce(
      (sum, tile, face) => sum + (tile === '0' ? 0 : costs[face][goal.indexOf(tile)]),
      0,
    );
}

/**
 * Returns the steps, each with the neighbours that it queued, and the path if one is found.
 * A best-first step also has the frontier that it leaves.
 */
export function searchOnPaper(puzzle, method, mostSteps = Infinity) {
  const { neighbours, goal, start } = puzzle;
  const { algorithm, heuristic = 'manhattan', weight = 1 } = method;
  const h = heuristicOnPaper(puzzle, heuristic);
  const around = (position) => movesFrom(neighbours, position).map(([, next]) => next);
  const steps = [];

  function depthFirst() {
    const expanded = new Set();
    const path = [start];
    while (path.length > 0 && path.at(-1) !== goal) {
      const position = path.at(-1);
      const left = around(position).filter((next) => !expanded.has(next));
      if (!expanded.has(position)) steps.push({ position, queued: left });
      expanded.add(position);
      if (left.length > 0) path.push(left[0]);
      else path.pop();
    }
    return path.length > 0 ? path : undefined;
  }

  function bestFirst() {
    const isGreedy = algorithm === 'greedy';
    const entryOf = (path) => {
      const [position, g] = [path.at(-1), path.length - 1];
      return { path, position, h: h(position), f: isGreedy ? 0 : g + weight * h(position) };
    };
    const best = new Map([[start, 0]]);
    let frontier = [entryOf([start])];
    while (frontier.length > 0) {
      const { path, position } = frontier.shift();
      if (position === goal) return path;
      const queued = around(position).filter(
        (next) => !best.has(next) || (!isGreedy && path.length < best.get(next)),
      );
      for (const next of queued) best.set(next, path.length);
      frontier = frontier
        .filter((entry) => !queued.includes(entry.position))
        .concat(queued.map((next) => entryOf([...path, next])))
        .sort((a, b) => a.f - b.f || a.h - b.h);
      steps.push({ position, queued, frontier: frontier.map((entry) => entry.position) });
    }
  }

  function deepening() {
    const f = (position, g) =>
      g + (algorithm === 'iddfs' ? Number(position !== goal) : weight * h(position));
    for (let bound = f(start, 0), cut; bound < Infinity; bound = cut) {
      cut = Infinity;
      const visit = (path) => {
        const position = path.at(-1);
        if (position === goal) return path;
        if (steps.length >= mostSteps) return undefined;
        const onward = around(position).filter((next) => next !== path.at(-2));
        const queued = onward.filter((next) => f(next, path.length) <= bound);
        steps.push({ position, queued });
        for (const next of onward) {
          if (!queued.includes(next)) cut = Math.min(cut, f(next, path.length));
          const found = queued.includes(next) && visit([...path, next]);
          if (found) return found;
        }
      };
      const found = visit([start]);
      if (found || steps.length >= mostSteps) return found;
    }
  }

  const run = { dfs: depthFirst, greedy: bestFirst, astar: bestFirst }[algorithm] ?? deepening;
  return { steps, path: run() };
}

/** Breadth-first search, with real queues. `cost` is the step at which it has its answer. */
export function breadthFirstOnPaper({ neighbours, goal, start }, origin) {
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
      const around = movesFrom(neighbours, position).map(([, next]) => next);
      const queued = around.filter((next) => !seen[end].has(next));
      for (const next of queued) seen[end].add(next);
      queues[end].push(...queued);
      if (around.some((next) => seen[other].has(next))) cost ??= steps.length + 1;
      steps.push({ end, position, queued, queues: ends.map((one) => [...queues[one]]) });
    }
  }
  return { steps, cost: cost ?? steps.length };
}
