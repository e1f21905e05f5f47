import type { Board } from '../../core/board.js';
import type { DistanceTable } from '../../core/table.js';
import { isAccepted, isInStep, type Verdict } from '../../judge/verdict.js';
import type { Testing } from '../arguments.js';
import { complain } from '../io.js';
import { verdictAsJson, verdictAsLines, writeJson, writeLines } from '../report.js';
import { Tester, type FailedRun, type Outcome } from './tester.js';

/** A short input that shows what went wrong. */
interface Example {
  caption: string;
  ranks: number[];
}

const STDERR_LINES = 10;

/** Makes tests, runs a program on them and reports. Returns whether it was accepted. */
export async function testProgram(table: DistanceTable, testing: Testing): Promise<boolean> {
  const tester = new Tester(table, testing);
  const ranks = tester.choosePositions();
  const cases = `${ranks.length} ${ranks.length === 1 ? 'position' : 'positions'}`;
  const runs = testing.isOneARun ? 'one a run' : 'in one run';
  complain(`Running ${testing.program[0]} on ${cases}, ${runs}.`);
  const outcome = await tester.test(ranks);
  const examples = await findExamples(tester, ranks, outcome);

  const { verdict, failed } = outcome;
  const { board } = table.puzzle;
  const accepted = !failed && isAccepted(verdict);
  const inputOf = (example: Example): string =>
    Buffer.from(tester.inputOf(example.ranks)).toString();
  const lines = failed ? onFailure(failed, verdict, board) : verdictAsLines(verdict, board);
  if (testing.asJson) {
    const failure = failed && { code: failed.code, message: failed.message, stderr: failed.stderr };
    const input = examples[0] && inputOf(examples[0]);
    await writeJson({ accepted, failure, ...verdictAsJson(verdict, board), report: lines, input });
  } else {
    await writeLines([
      ...lines,
      ...examples.flatMap((example) => ['', example.caption, ...linesOf(inputOf(example))]),
    ]);
  }
  return accepted;
}

/** Reruns the shallowest wrong case alone. If it is then right, the diagnosis becomes that. */
async function findExamples(tester: Tester, ranks: number[], outcome: Outcome): Promise<Example[]> {
  const { verdict, failed } = outcome;
  const culprit = failed && (await findCulprit(tester, failed));
  if (culprit) return [{ caption: 'It fails that way on this input:', ranks: culprit }];
  const { ranking } = tester.table;
  const { isOneARun, rules } = tester.testing;
  const position = (verdict.shallowest ?? (isOneARun ? verdict.firstMissing : undefined))?.position;
  if (position === undefined || verdict.isFused) return [];
  const rank = ranking.rankOf(position);
  const alone = { caption: 'The input for that case alone:', ranks: [rank] };
  if (isOneARun || ranks.length === 1) return [alone];

  const rerun = (some: number[]): Promise<Outcome> =>
    tester.test(some, { ...rules, answers: verdict.answers });
  const again = await rerun(alone.ranks);
  if (again.failed || !isAccepted(again.verdict)) {
    return [{ ...alone, caption: 'That case fails alone too. Its input:' }];
  }
  const rightAlone = { ...alone, caption: 'That case is right when run alone. Its input:' };
  // A line too many or too few makes right answers look wrong, with no state to blame.
  const isShifted = failed ? verdict.extra > 0 : !isInStep(verdict);
  if (isShifted || rank === ranks[0]) return [rightAlone];

  verdict.diagnosis = { code: 'stale-state', key: 'staleState', values: { position } };
  const pair = [ranks[ranks.indexOf(rank) - 1], rank];
  const { wrongCases } = (await rerun(pair)).verdict;
  if (!wrongCases.some((wrongCase) => wrongCase.position === position)) return [rightAlone];
  return [rightAlone, { caption: 'It is wrong as the second case of this input:', ranks: pair }];
}

/** Halves a batch down to one position that crashes. Output is buffered, so it cannot tell which. */
async function findCulprit(tester: Tester, failed: FailedRun): Promise<number[] | undefined> {
  const deadline = performance.now() + tester.testing.seconds * 1000;
  const crashes = async (some: number[]): Promise<boolean> =>
    (await tester.run(some)).failure?.code === 'crash';
  let { ranks } = failed;
  if (ranks.length === 1) return ranks;
  if (failed.code !== 'crash') return undefined;
  while (ranks.length > 1 && performance.now() < deadline) {
    const half = ranks.slice(0, ranks.length >> 1);
    ranks = (await crashes(half)) ? half : ranks.slice(half.length);
  }
  return ranks.length === 1 && (await crashes(ranks)) ? ranks : undefined;
}

function onFailure({ message, stderr }: FailedRun, verdict: Verdict, board: Board): string[] {
  const { checked, wrong } = verdict;
  const complaints = linesOf(stderr).slice(-STDERR_LINES);
  const lines = [message, ...complaints.map((line) => `  | ${line}`)];
  // Lines are missing only because the program stopped.
  if (wrong > 0) return [...lines, ...verdictAsLines({ ...verdict, missing: 0 }, board)];
  return checked > 0 ? [...lines, `It had answered ${checked}, none of them wrongly.`] : lines;
}

function linesOf(text: string): string[] {
  return text.trim() === '' ? [] : text.trimEnd().split(/\r?\n/);
}
