import type { DistanceTable } from '../core/table.js';
import { auditEstimates, type EstimateAudit } from './audit.js';
import { EstimateTable, type EstimateFunction } from './estimate-table.js';
import { DEFAULT_METHOD, type Heuristic } from './method.js';
import { Search } from './search.js';

export interface Appraisal {
  audit: EstimateAudit;
  /** How many positions A* expands from the start. */
  expanded: { own: number; manhattan: number };
  /** How many fewer it expands than with Manhattan; negative if it expands more. */
  saved: number;
}

/** Nearest the goal first. */
export function solvablePositions(table: DistanceTable): string[] {
  return Array.from(table.ranksAt(0, Infinity), (rank) => table.ranking.positionOf(rank));
}

/** Audits a function and searches with it, without a pause. Throws if it fails on a position. */
export function appraise(table: DistanceTable, start: string, source: EstimateFunction): Appraisal {
  const { puzzle } = table;
  const estimates = new EstimateTable(puzzle, source);
  const auditing = auditEstimates(table, table.ranksAt(0, Infinity), estimates.of);
  let audit;
  while (!(audit = auditing.next().value));

  const expandedWith = (heuristic: Heuristic): number => {
    const method = { ...DEFAULT_METHOD, algorithm: 'astar', heuristic } as const;
    return new Search(puzzle, start, method, estimates.of).conclude().expanded;
  };
  const expanded = { own: expandedWith('own'), manhattan: expandedWith('manhattan') };
  return { audit, expanded, saved: expanded.manhattan - expanded.own };
}
