import type { DistanceTable } from '../core/table.js';
import { isShallower } from './case.js';
import type { Claims } from './claims.js';
import type { Flaw } from './grade.js';

/** What the wrong answers have in common, whatever their cause. */
export interface Pattern {
  /** How many wrong answers have each flaw. */
  flaws: Partial<Record<Flaw['code'], number>>;
  /** The least and the most by which an answer is too large, too small or too long. */
  errors?: [least: number, most: number];
  /** The greatest distance checked such that no answer up to it is wrong; 0 if there is none. */
  rightUpTo?: number;
  /** A position that came up twice and got different answers. */
  changeable?: string;
}

export function addFlaw(pattern: Pattern, flaw: Flaw, times = 1): void {
  pattern.flaws[flaw.code] = (pattern.flaws[flaw.code] ?? 0) + times;
  if (!('by' in flaw)) return;
  const errors = (pattern.errors ??= [flaw.by, flaw.by]);
  errors[0] = Math.min(errors[0], flaw.by);
  errors[1] = Math.max(errors[1], flaw.by);
}

/** The part of a pattern that is about the positions, and not about their answers' flaws. */
export function whereWrong(
  table: DistanceTable,
  claims: Claims,
  shallowest: number,
): Partial<Pattern> {
  const { ranks, changeable } = claims;
  const rightUpTo = ranks
    .filter((rank) => isShallower(table, rank, shallowest))
    .reduce((deepest, rank) => Math.max(deepest, table.distanceOf(rank)), 0);
  return {
    rightUpTo,
    changeable: changeable === undefined ? undefined : table.ranking.positionOf(changeable),
  };
}
