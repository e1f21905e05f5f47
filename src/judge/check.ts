import type { DistanceTable, Solution } from '../core/table.js';
import { readAnswers, type Answer } from './answers.js';
import type { Block } from '../batch/read/block.js';
import { suspectsFor, type Bug } from './bugs.js';
import type { Chunks } from '../batch/read/parser.js';

export interface WrongCase extends Solution {
  /** The line of the input. */
  line: number;
  answer: Answer;
}

export interface Verdict {
  /** How many answers were compared. A bad input line uses up an answer but is not judged. */
  compared: number;
  wrong: number;
  missing: number;
  extra: number;
  first?: WrongCase;
  /** The wrong case nearest the goal, which is the easiest to trace by hand. */
  shallowest?: WrongCase;
  /** Named only when it explains every answer. */
  bug?: Bug;
}

const SLICE = 4096;

/** Compares a program's output with the right answers. It yields only to let its caller breathe. */
export async function* check(
  table: DistanceTable,
  blocks: AsyncIterable<Block>,
  output: Chunks,
): AsyncGenerator<undefined, Verdict> {
  const verdict: Verdict = { compared: 0, wrong: 0, missing: 0, extra: 0 };
  let suspects = suspectsFor(table);
  const compare = (line: number, rank: number, answer: Answer): void => {
    verdict.compared++;
    if (suspects.length > 0) suspects = suspects.filter((one) => one.explains(rank, answer));
    const distance = table.distanceOf(rank);
    if (answer === distance) return;
    verdict.wrong++;
    if (verdict.shallowest && depthOf(distance) >= depthOf(verdict.shallowest.distance)) return;
    verdict.shallowest = { line, answer, ...table.solveRank(rank) };
    verdict.first ??= verdict.shallowest;
  };

  const source = readAnswers(output);
  let answers: Answer[] | void = [];
  let used = 0;
  for await (const { ranks, lines, length } of blocks) {
    for (let index = 0; index < length; index++) {
      while (answers && used === answers.length) {
        answers = (await source.next()).value;
        used = 0;
        yield;
      }
      if (!answers) verdict.missing++;
      else if (ranks[index] < 0) used++;
      else compare(lines[index], ranks[index], answers[used++]);
      if (index % SLICE === SLICE - 1) yield;
    }
    yield;
  }
  if (answers) verdict.extra = answers.length - used;
  for await (const rest of source) {
    verdict.extra += rest.length;
    yield;
  }
  if (verdict.wrong > 0 && verdict.missing + verdict.extra === 0) {
    verdict.bug = suspects.find((suspect) => suspect.isConvincing?.() ?? true)?.bug;
  }
  return verdict;
}

function depthOf(distance: number): number {
  return distance < 0 ? Infinity : distance;
}
