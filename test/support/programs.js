// Programs for the judge to mark, built on the plain search and on nothing of the product's.
import { distancesFrom, movesFrom } from './oracle.js';

export function gridOf(rows, columns) {
  const faces = [...Array(rows * columns).keys()];
  const apart = (a, b) =>
    Math.abs((a % columns) - (b % columns)) +
    Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
  return faces.map((face) => faces.filter((other) => apart(face, other) === 1));
}

/** The board with each `[from, to]` taken out of `from`'s list if it is there, or else put in. */
export function rewired(neighbours, ...steps) {
  const result = neighbours.map((faces) => new Set(faces));
  for (const [from, to] of steps) if (!result[from].delete(to)) result[from].add(to);
  return result.map((faces) => [...faces]);
}

export const bothWays = (...sides) =>
  sides.flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]);

export const inverse = (position) =>
  Array.from(position, (_, tile) => position.indexOf(tile)).join('');

/** A program that is right for this board and goal, in each kind of answer. */
export function solverOf(neighbours, goal, columns) {
  const distances = distancesFrom(neighbours, goal);
  const distance = (position) => distances.get(position) ?? -1;
  /** The last move that gets closer, so as not to be the product's own path. */
  function route(position) {
    if (distance(position) <= 0) return [];
    const [tile, next] = movesFrom(neighbours, position).findLast(
      ([, one]) => distance(one) === distance(position) - 1,
    );
    const face = next.indexOf('0');
    return [{ tile, face, step: face - position.indexOf('0') }, ...route(next)];
  }
  const WRAPPING = { [columns - 1]: 'l', [1 - columns]: 'r' };
  const LETTERS = { ...WRAPPING, [-columns]: 'u', [columns]: 'd', [-1]: 'l', 1: 'r' };
  return {
    distance,
    paths: (position, change = (moves) => moves) =>
      [distance(position), ...change(route(position)).map(({ tile }) => tile)].join(' '),
    udlr: (position, change = (letters) => letters) =>
      distance(position) < 0
        ? 'unsolvable'
        : change(route(position).map(({ step }) => LETTERS[step])).join(''),
  };
}

/** Whole numbers below a bound, the same for the same seed. */
export function randomFrom(seed) {
  let state = seed * 7919 + 1;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

export function shuffled(items, random) {
  const left = [...items];
  return Array.from(items, () => left.splice(random(left.length), 1)[0]);
}

/** So many different positions of the board that `goal` is on. */
export function sampleOf(goal, count, random) {
  const positions = new Set();
  while (positions.size < count) positions.add(shuffled(goal, random).join(''));
  return [...positions];
}
