// Explanations in which the program is right, but about another board or another goal.
//
// Given enough puzzles to choose from, one would fit any short output by luck. So puzzles are tried
// in families, simplest first, and a family is tried only if the wrong answers hold more bits of
// information than it takes to pick out one of its members.
import type { Puzzle } from '../../core/puzzle.js';
import { describeChanges, shapesOf, tracedWiring, withSidesChanged } from './boards.js';
import { withStepChanged, withStepMistyped } from './boards.js';
import type { Diagnosis, Evidence } from './diagnose.js';
import { FEWEST_WRONG } from './rules.js';
import { Trials } from './trials.js';
import { allPairs, boardOf, changesOf, has, isWithin, wiringOf, wiringWhere } from './wiring.js';
import type { Wiring } from './wiring.js';

interface Rival {
  wiring: Wiring;
  goal: string;
}

interface Family {
  rivals: Rival[];
  /** What it takes to pick out one of them. */
  bits: number;
}

/** A wrong distance could have been any of about eight. */
const BITS_A_DISTANCE = 3;
/** The evidence must be this much more than a family needs. */
const MARGIN = 4;
/** With this much to spare, a second puzzle that fits would give the same answers everywhere. */
const AMPLE = 256;
const MOST_GOALS = 64;

/** Yields only to let its caller breathe. */
export function* otherPuzzle(evidence: Evidence): Generator<undefined, Diagnosis | undefined> {
  const { grader, claims, trail } = evidence;
  const { puzzle, ranking } = grader.table;
  const isDistance = (claim: unknown): boolean =>
    typeof claim === 'number' && claim >= -1 && claim < ranking.count;
  if (trail.isLost || !claims.ranks.every((rank) => isDistance(claims.of(rank)))) return undefined;

  const trials = new Trials(evidence);
  const bits = bitsOf(evidence);
  for (const family of familiesOf(evidence, trials)) {
    yield;
    if (!family || bits < family.bits + MARGIN) continue;
    const fitting: Rival[] = [];
    for (const rival of family.rivals) {
      if (trials.isSpent) break;
      if (!isPossible(rival, evidence)) continue;
      const board = boardOf(rival.wiring, puzzle.board);
      if (yield* trials.fits(board, ranking.rankOf(rival.goal))) fitting.push(rival);
      if (fitting.length === (bits > family.bits + AMPLE ? 1 : 3)) break;
      yield;
    }
    if (fitting.length > 0) return describe(fitting, puzzle);
    if (trials.isSpent) break;
  }
  return undefined;
}

/** What can be ruled out without a search. */
function isPossible({ wiring, goal }: Rival, { grader, flaws, trail }: Evidence): boolean {
  if (goal !== (trail.end ?? goal) || !isWithin(trail.crossed, wiring)) return false;
  if (goal !== grader.table.puzzle.goal) return true;
  // Only a side added can shorten a distance, and only a side taken away can lengthen one.
  const right = wiringOf(grader.table.puzzle.board);
  if ((flaws['too-small'] ?? flaws['not-unsolvable']) && isWithin(wiring, right)) return false;
  return !((flaws['too-large'] ?? flaws['gave-up']) && isWithin(right, wiring));
}

/** Made one by one, since most are never needed. Yields nothing while it works one out. */
function* familiesOf(evidence: Evidence, trials: Trials): Generator<Family | undefined, void> {
  const { puzzle, ranking } = evidence.grader.table;
  const { board, goal } = puzzle;
  const right = wiringOf(board);
  const boards = (wirings: Wiring[], bits = Math.log2(wirings.length)): Family => ({
    rivals: wirings.map((wiring) => ({ wiring, goal })),
    bits,
  });
  const goals = (others: string[], bits = Math.log2(others.length)): Family => ({
    rivals: others.map((other) => ({ wiring: right, goal: other })),
    bits,
  });
  /** A board that was read off the answers costs as much as choosing each of its changes. */
  const derived = (wiring: Wiring): Family => {
    const changes = [...changesOf(wiring, right).values()].flat().length;
    return boards([wiring], changes * Math.log2(2 * allPairs(board.size).length));
  };

  const { end, crossed } = evidence.trail;
  if (end !== undefined && end !== goal) {
    yield goals([end]);
    return;
  }
  if (!isWithin(crossed, right)) {
    const isCrossed = (from: number, to: number): boolean =>
      has(right, [from, to]) || has(crossed, [from, to]) || has(crossed, [to, from]);
    yield boards([wiringWhere(board.size, isCrossed)]);
  }

  const shapes = new Map(shapesOf(board).map(({ wiring }) => [String(wiring), wiring]));
  if (shapes.size > 0) yield boards([...shapes.values()]);
  yield goals(customaryGoals(puzzle));
  yield boards(withSidesChanged(right, 1));
  yield boards(withStepChanged(right));
  yield derived(tracedWiring(evidence));
  if (end === undefined) {
    const possible = (yield* trials.possibleGoals()).slice(0, MOST_GOALS);
    yield goals(
      possible.map((rank) => ranking.positionOf(rank)),
      Math.log2(ranking.count),
    );
  }
  yield boards(withStepMistyped(right));
  yield boards(withSidesChanged(right, 2));
  yield boards(withSidesChanged(right, 3));
}

/** The goals that textbooks and judges use. */
function customaryGoals({ board }: Puzzle): string[] {
  const tiles = '123456789'.slice(0, board.size - 1);
  const spiral = board.name === '3x3' ? ['123804765'] : [];
  return [`0${tiles}`, `${tiles}0`, ...spiral];
}

/** How surprising the wrong answers would be from a program that was right but for stray slips. */
function bitsOf({ grader: { table }, claims, trail }: Evidence): number {
  const { ranks, wrongRanks } = claims;
  // Two wrong answers, as on the judge's sample, can choose between two puzzles and no more.
  if (wrongRanks.length < FEWEST_WRONG) return wrongRanks.length === 2 ? MARGIN + 1 : 0;
  // Paths that all end at another goal, or cross sides that are not there, show it outright.
  const { board, goal } = table.puzzle;
  if ((trail.end ?? goal) !== goal || !isWithin(trail.crossed, wiringOf(board))) return Infinity;

  const solvable = (some: number[]): number =>
    some.filter((rank) => table.distanceOf(rank) >= 0).length;
  const [all, wrong] = [solvable(ranks), solvable(wrongRanks)];
  const whichAreWrong =
    bitsToChoose(wrong, all) + bitsToChoose(wrongRanks.length - wrong, ranks.length - all);
  const distances = wrongRanks.filter((rank) => claims.of(rank) !== -1).length;
  return whichAreWrong + BITS_A_DISTANCE * distances;
}

function bitsToChoose(chosen: number, from: number): number {
  let bits = 0;
  for (let index = 0; index < chosen; index++) bits += Math.log2((from - index) / (index + 1));
  return bits;
}

/** Two boards that fit are both named. More than that, or two goals, would be guesswork. */
function describe([first, second, third]: Rival[], puzzle: Puzzle): Diagnosis | undefined {
  if (first.goal !== puzzle.goal) {
    const values = { goal: first.goal, right: puzzle.goal };
    return second ? undefined : { code: 'other-goal', key: 'otherGoal', values };
  }
  const changes = describeChanges(first.wiring, puzzle.board);
  if (!second) return { code: 'other-board', key: 'otherBoard', values: { changes } };
  const values = { changes, others: describeChanges(second.wiring, puzzle.board) };
  return third ? undefined : { code: 'other-board', key: 'eitherBoard', values };
}
