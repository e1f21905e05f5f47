import type { DistanceTable } from '../core/table.js';
import { branchesOf, type Branch } from './branches.js';
import { Snapshot, type Entry, type Expansion } from './snapshot.js';
import type { End, Search } from './search.js';

/** One end of a search, after some number of steps. */
export interface Side {
  end: End;
  waiting: number;
  /** The first of those that wait, in order. */
  frontier: Entry[];
  /** The last of a plain queue, where new positions can be seen to join. */
  tail: Entry[];
  /** The whole tree while it is small, and then the part around the last step. */
  tree: Branch;
}

export interface Step extends Expansion {
  end: End;
  /** The bound on f, when deepening. */
  bound?: number;
}

/** A step that is still to come, with what it takes to foresee it. */
export interface Question extends Step {
  known: Entry[];
}

/** The state of a search after some number of steps. */
export interface Frame {
  step: number;
  last?: Step;
  next?: Question;
  sides: Side[];
}

const FRONTIER_HEAD = 9;
const QUEUE_TAIL = 3;

/** Reads a finished search back. The cost does not depend on how late the step is. */
export function frameOf(search: Search, table: DistanceTable, wanted: number): Frame {
  const step = Math.min(wanted, search.steps);
  const snapshotOf = (end: End): Snapshot =>
    new Snapshot(search, table, end, search.stepsAt(end, step));
  const frame: Frame = { step, sides: [] };
  if (step > 0) {
    const { end, bound } = search.roundOf(step);
    frame.last = { end, bound, ...snapshotOf(end).last() };
  }
  if (step < search.steps) {
    const { end, bound } = search.roundOf(step + 1);
    const snapshot = snapshotOf(end);
    frame.next = { end, bound, ...snapshot.next(), known: snapshot.known() };
  }

  const { expanded, meeting } = search.result!;
  frame.sides = search.ends.map((end) => {
    const snapshot = snapshotOf(end);
    const { waiting } = snapshot;
    const tail = search.method.algorithm === 'bfs' ? QUEUE_TAIL : 0;
    const frontier = snapshot.frontier(FRONTIER_HEAD);
    return {
      end,
      waiting,
      frontier,
      tail: snapshot.newest(Math.min(tail, waiting - frontier.length)),
      tree: branchesOf(snapshot, end === frame.last?.end, step === expanded ? meeting : undefined),
    };
  });
  return frame;
}
