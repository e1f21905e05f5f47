import { readNumber } from '../core/numbers.js';
import { badOption, oneOf } from '../core/problem.js';

export const ALGORITHMS = ['bfs', 'dfs', 'iddfs', 'greedy', 'astar', 'idastar'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const HEURISTICS = ['manhattan', 'misplaced'] as const;
export type Heuristic = (typeof HEURISTICS)[number];

export const SEARCH_ORIGINS = ['goal', 'start', 'both'] as const;
export type SearchOrigin = (typeof SEARCH_ORIGINS)[number];

/** A way to search. Each algorithm ignores the settings that are not about it. */
export interface Method {
  /** `bfs` if absent. */
  algorithm: Algorithm;
  /** For `greedy`, `astar` and `idastar`; `manhattan` if absent. */
  heuristic: Heuristic;
  /** For `astar` and `idastar`, where f = g + weight × h; 1 if absent. */
  weight: number;
  /** Where `bfs` begins; `goal` if absent. The others always begin at the start. */
  from: SearchOrigin;
}

/** Fills in what is absent, and refuses by name what is bad. */
export function readMethod(options: Partial<Method> = {}): Method {
  if (typeof options !== 'object' || options === null) {
    throw badOption('options', options, '{ algorithm, heuristic, weight, from }');
  }
  return {
    algorithm: oneOf('algorithm', options.algorithm ?? 'bfs', ALGORITHMS),
    heuristic: oneOf('heuristic', options.heuristic ?? 'manhattan', HEURISTICS),
    weight: readWeight('weight', options.weight ?? 1),
    from: oneOf('from', options.from ?? 'goal', SEARCH_ORIGINS),
  };
}

export function readWeight(name: string, typed: string | number): number {
  const weight = readNumber(typed);
  if (Number.isFinite(weight) && weight >= 0) return weight;
  throw badOption(name, typed, '0, 1, 1.5, 2…');
}

export function usesHeuristic({ algorithm }: Method): boolean {
  return algorithm === 'greedy' || algorithm === 'astar' || algorithm === 'idastar';
}

export function usesWeight({ algorithm }: Method): boolean {
  return algorithm === 'astar' || algorithm === 'idastar';
}

export function deepens({ algorithm }: Method): boolean {
  return algorithm === 'iddfs' || algorithm === 'idastar';
}

/** The same for two methods exactly when they search alike. */
export function keyOfMethod(method: Method): string {
  const { algorithm, heuristic, weight, from } = method;
  if (algorithm === 'bfs') return `bfs ${from}`;
  return [algorithm, usesHeuristic(method) && heuristic, usesWeight(method) && weight].join(' ');
}
