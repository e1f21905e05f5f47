// A plain search over strings, sharing no code with the product, to check it against.

export const DIAMOND = [
  [2, 4, 6],
  [2, 6],
  [0, 1, 3],
  [2, 4],
  [0, 3, 5],
  [4, 6],
  [0, 1, 5],
];
export const SAMPLE = '3\n1324506\n2410653\n0123456\n';

export function neighboursOf(sides) {
  const faces = Array.from({ length: Math.max(...sides.flat()) + 1 }, () => new Set());
  for (const [a, b] of sides) {
    faces[a].add(b);
    faces[b].add(a);
  }
  return faces.map((set) => [...set].sort());
}

/** Each move as [tile, next position], in ascending order of face. */
export function movesFrom(neighbours, position) {
  const empty = position.indexOf('0');
  return neighbours[empty].map((face) => {
    const cells = position.split('');
    cells[empty] = cells[face];
    cells[face] = '0';
    return [Number(position[face]), cells.join('')];
  });
}

/** The distance of every reachable position, in the order found. */
export function distancesFrom(neighbours, goal) {
  const distances = new Map([[goal, 0]]);
  for (const [position, distance] of distances) {
    for (const [, next] of movesFrom(neighbours, position)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** Every optimal path, each as a string of tiles. */
export function optimalPaths(neighbours, distances, position) {
  if (distances.get(position) === 0) return [''];
  return movesFrom(neighbours, position)
    .filter(([, next]) => distances.get(next) === distances.get(position) - 1)
    .flatMap(([tile, next]) =>
      optimalPaths(neighbours, distances, next).map((rest) => tile + rest),
    );
}

/** Ascending, when the digits are. */
export function permutations(digits) {
  if (digits.length < 2) return [digits];
  return [...digits].flatMap((first) =>
    permutations(digits.replace(first, '')).map((rest) => first + rest),
  );
}

/** A judge input of `count` positions, in an order that defeats caches and branch prediction. */
export function judgeInput(count) {
  const all = permutations('0123456');
  let state = 1;
  const lines = Array.from({ length: count }, () => {
    state = (state * 48271) % 2147483647;
    return all[state % all.length];
  });
  return `${count}\n${lines.join('\n')}\n`;
}

/** The judge's output for an input in the judge's strict format. */
export function judgeOutput(input) {
  const distances = distancesFrom(DIAMOND, '0123456');
  const positions = input.trim().split('\n').slice(1);
  return positions.map((position) => `${distances.get(position) ?? -1}\n`).join('');
}
