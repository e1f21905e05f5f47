// Looks for the simplest rule or puzzle under which every answer of a program is right.
import type { Diagnosis } from './diagnosis.js';
import type { Evidence } from './evidence.js';
import { otherPuzzle } from './other-puzzle.js';
import { depthLimit, goalCase, notShortest, offByOne, unsolvableMark } from './rules.js';

/** One or two positions fit too many stories. */
const FEWEST_POSITIONS = 3;

/** The most specific explanation, if there is one. Yields wherever it may be interrupted. */
export function* diagnose(evidence: Evidence): Generator<undefined, Diagnosis | undefined> {
  const { claims, misreadings } = evidence;
  if (claims.ranks.length < FEWEST_POSITIONS) return undefined;
  // No rule and no puzzle gives one position two answers, but a label such as "Case 2:" does.
  if (claims.changeable !== undefined) return misreadings.find();
  return (
    unsolvableMark(evidence) ??
    offByOne(evidence) ??
    misreadings.find() ??
    // After those, since a prompt spoils just the first answer, which is often the goal's.
    goalCase(evidence) ??
    (yield* otherPuzzle(evidence)) ??
    // After the boards, since one with a side missing can leave only shallow positions solvable.
    depthLimit(evidence) ??
    notShortest(evidence)
  );
}
