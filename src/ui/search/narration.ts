import { say } from '../../core/template.js';
import { rounded } from '../../drawing/geometry.js';
import type { Step } from '../../search/frame.js';
import { usesWeight } from '../../search/method.js';
import { joinsFrontier, type Fate } from '../../search/snapshot.js';
import { isStartingOver, meetingOf, type StepContext } from './context.js';

/** What the last step did, and what follows from it. */
export function narrate(context: StepContext): string {
  const { search } = context.words;
  const { last, next } = context.frame;
  const sentences = [
    last ? describeStep(context, last) : next && search.notStarted,
    describeMeeting(context),
    isStartingOver(context) && say(search.startsOver, { bound: rounded(next!.bound!) }),
    !next && describeEnd(context),
  ];
  return sentences.filter(Boolean).join(' ');
}

function describeStep({ words: { search }, method }: StepContext, step: Step): string {
  const { position, g, h, end, neighbours } = step;
  const count = neighbours.filter(joinsFrontier).length;
  if (method.algorithm === 'bfs')
    return say(search.expandedFrom[end], { position, depth: g, count });

  const f = rounded(step.f);
  const sum = method.weight === 1 ? `${g} + ${h}` : `${g} + ${method.weight} × ${h}`;
  let why = say(search.atDepth, { depth: g });
  if (method.algorithm === 'greedy') why = `h = ${h}`;
  if (usesWeight(method)) why = `f = ${sum} = ${f}`;
  // A sum is hard to read across two lines.
  why = why.replaceAll(' ', '\u00a0');
  const countOf = (fate: Fate): number => neighbours.filter((one) => one.fate === fate).length;
  return [
    say(search.expandedWith, { position, why, count }),
    countOf('shorter') > 0 && say(search.foundShorter, { count: countOf('shorter') }),
    countOf('cut') > 0 &&
      say(search.cutOff, { count: countOf('cut'), bound: rounded(step.bound!) }),
  ]
    .filter(Boolean)
    .join(' ');
}

function describeMeeting(context: StepContext): string | undefined {
  const meeting = meetingOf(context);
  if (!meeting) return undefined;
  return say(context.words.search.meets[context.method.from], { position: meeting.position });
}

function describeEnd({ words: { search }, method, overview, hasHints }: StepContext): string {
  const { outcome, moves, distance } = overview.score;
  const isBreadthFirst = method.algorithm === 'bfs';
  if (isBreadthFirst && method.from === 'goal') {
    return say(search.allFound, { count: overview.steps, greatest: overview.stops.length - 1 });
  }
  if (outcome === 'gave-up') return say(search.gaveUp, { count: overview.steps });
  if (!hasHints) return search.ended;
  if (outcome === 'unsolvable') return search.noPath;
  if (isBreadthFirst) return say(search.pathFound, { count: moves });
  return say(moves === distance ? search.arrivedShortest : search.arrivedLonger, {
    count: moves,
    distance,
  });
}
