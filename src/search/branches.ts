import { NO_NODE, type Node } from './frontier.js';
import type { Entry, Snapshot } from './snapshot.js';

/** A node of the tree that is drawn. A neighbour that was not queued is a leaf of it too. */
export interface Branch {
  /** The same at every step. */
  id: string;
  entry: Entry;
  state: 'expanded' | 'current' | 'waiting' | 'meets' | 'repeat' | 'cut';
  /** It is the place of the last step, or on the way down to it. */
  isOnTrail: boolean;
  children: Branch[];
}

/** More than a screen can show. */
const MOST_BRANCHES = 48;

/**
 * As much of one end's tree as can be shown, around its last step or around a meeting.
 * `isActive` says that the whole search's last step was from this end.
 */
export function branchesOf(snapshot: Snapshot, isActive: boolean, meeting?: number): Branch {
  const { tree, step } = snapshot;
  const met = meeting === undefined ? NO_NODE : tree.find(meeting);
  const focus = met ? tree.parentOf(met) || met : tree.expandedIn(Math.max(1, step));
  const trail = [focus];
  for (let above = tree.parentOf(focus); above; above = tree.parentOf(above)) {
    if (roomAfter(snapshot, above, MOST_BRANCHES) < 0) break;
    trail.unshift(above);
  }

  function stateOf(node: Node): Branch['state'] {
    if (node === met) return 'meets';
    if (!snapshot.isExpanded(node)) return snapshot.isReplaced(node) ? 'repeat' : 'waiting';
    return isActive && tree.expandedAt(node) === step ? 'current' : 'expanded';
  }

  function grow(node: Node, entry: Entry): Branch {
    const fates = snapshot.isExpanded(node) ? snapshot.fatesOf(node) : [];
    const children = fates.map(({ entry, fate, child }, index): Branch => {
      if (child) return grow(child, entry);
      const state = fate === 'cut' ? 'cut' : 'repeat';
      return { id: `${node}.${index}`, entry, state, isOnTrail: false, children: [] };
    });
    const isOnTrail = trail.includes(node);
    return { id: String(node), entry, state: stateOf(node), isOnTrail, children };
  }

  return grow(trail[0], snapshot.entryOf(trail[0]));
}

/** What is left of some room once all that hangs from a node is in it. Stops when it runs out. */
function roomAfter(snapshot: Snapshot, node: Node, room: number): number {
  if (room < 0 || !snapshot.isExpanded(node)) return room;
  const left = room - snapshot.neighboursOf(node).length;
  return snapshot.tree.childrenOf(node).reduce((rest, one) => roomAfter(snapshot, one, rest), left);
}
