// Each algorithm yields before it expands a position, so that it can be paused or given up there.
import { NO_NODE, PriorityQueue, Queue, Stack } from './frontier.js';
import type { Algorithm } from './method.js';
import type { Search } from './search.js';

export type Steps = Generator<void, void>;

export const algorithms: Record<Algorithm, (search: Search) => Steps> = {
  bfs: breadthFirst,
  dfs: depthFirst,
  iddfs: deepening,
  greedy,
  astar: aStar,
  idastar: deepening,
};

/** The ends take turns, a layer each. An end that does not search is a tree of one node. */
function* breadthFirst(search: Search): Steps {
  const { ends, method } = search;
  const trees = {
    start: search.plant('start', new Queue()),
    goal: search.plant('goal', new Queue()),
  };
  trees.start.queue(search.start, 0);
  trees.goal.queue(search.goal, 0);
  if (search.start === search.goal) search.joinAt(search.goal);
  // The search from the goal goes on past the start, because its distances serve every query.
  const isOver = (): boolean => search.isSolved && method.from !== 'goal';

  for (let turn = 0; !isOver() && trees.start.waiting && trees.goal.waiting; turn++) {
    const end = ends[turn % ends.length];
    const [tree, other] = end === 'start' ? [trees.start, trees.goal] : [trees.goal, trees.start];
    search.beginRound(end);
    for (let left = tree.waiting; left > 0 && !isOver(); left--) {
      const node = tree.take();
      yield;
      let meeting;
      for (const rank of tree.expand(node)) {
        if (tree.find(rank)) continue;
        tree.queue(rank, tree.depthOf(node) + 1);
        if (other.find(rank)) meeting ??= rank;
      }
      if (meeting !== undefined) search.joinAt(meeting);
    }
  }
}

function* depthFirst(search: Search): Steps {
  const tree = search.plant('start', new Stack());
  tree.queue(search.start, 0);
  for (let node; (node = tree.take());) {
    if (tree.rankOf(node) === search.goal) return search.arriveAt(node);
    yield;
    // Backwards, which leaves the first neighbour on top.
    for (const rank of tree.expand(node).reverse()) {
      if (!tree.expandedAt(tree.find(rank))) tree.requeue(rank, tree.depthOf(node) + 1);
    }
  }
}

function* greedy(search: Search): Steps {
  const tree = search.plant('start', new PriorityQueue());
  tree.queue(search.start, 0);
  for (let node; (node = tree.take());) {
    if (tree.rankOf(node) === search.goal) return search.arriveAt(node);
    yield;
    for (const rank of tree.expand(node)) {
      if (!tree.find(rank)) tree.queue(rank, tree.depthOf(node) + 1, search.h(rank));
    }
  }
}

function* aStar(search: Search): Steps {
  const tree = search.plant('start', new PriorityQueue());
  tree.queue(search.start, 0);
  for (let node; (node = tree.take());) {
    if (tree.rankOf(node) === search.goal) return search.arriveAt(node);
    yield;
    const g = tree.depthOf(node) + 1;
    for (const rank of tree.expand(node)) {
      const known = tree.find(rank);
      if (known && tree.depthOf(known) <= g) continue;
      const h = search.h(rank);
      tree.requeue(rank, g, search.f(g, h), h);
    }
  }
}

/** Iterative deepening and IDA*, which differ only in `search.h`. */
function* deepening(search: Search): Steps {
  const tree = search.plant('start', new Stack());
  let bound: number | undefined = search.f(0, search.h(search.start));
  while (bound !== undefined) {
    let leastCut: number | undefined;
    search.beginRound('start', bound);
    tree.queue(search.start, 0);
    for (let node; (node = tree.take());) {
      if (tree.rankOf(node) === search.goal) return search.arriveAt(node);
      yield;
      const g = tree.depthOf(node) + 1;
      const parent = tree.parentOf(node);
      for (const rank of tree.expand(node).reverse()) {
        if (parent !== NO_NODE && rank === tree.rankOf(parent)) continue;
        const f = search.f(g, search.h(rank));
        if (f <= bound) tree.queue(rank, g);
        else leastCut = Math.min(f, leastCut ?? f);
      }
    }
    bound = leastCut;
  }
}
