export const ALGORITHMS = ['bfs', 'dfs', 'iddfs', 'greedy', 'astar', 'idastar'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const HEURISTICS = ['manhattan', 'misplaced'] as const;
export type Heuristic = (typeof HEURISTICS)[number];

/** Where breadth-first search begins. The other algorithms always begin at the start. */
export const SEARCH_ORIGINS = ['goal', 'start', 'both'] as const;
export type SearchOrigin = (typeof SEARCH_ORIGINS)[number];
