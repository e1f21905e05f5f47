import type { Values } from '../core/template.js';
import type { Verdict, WrongCase } from './check.js';

/** The English for a verdict, shared by the command and the widget. */
export const ENGLISH_VERDICT = {
  allRight: '{count|The|All} {count} {count|answer is|answers are} right.',
  noneWrong: '{count} {count|answer is|answers are} right.',
  someWrong: '{wrong} of {count} {count|answer|answers} {wrong|differs|differ}.',
  missingLines: '{count} {count|line is|lines are} missing from the output.',
  extraLines: 'The output has {count} extra {count|line|lines}.',
  firstWrong: 'First wrong case: line {line}, {position}. Expected {distance}, got {answer}.',
  shallowestWrong:
    'Shallowest wrong case: line {line}, {position}. Expected {distance}, got {answer}.',
  bothWrong:
    'First and shallowest wrong case: line {line}, {position}. Expected {distance}, got {answer}.',
  'wrong-centre': 'Likely bug: the centre is joined to faces 1, 3, 5. It touches 2, 4, 6.',
  'inverse-reading':
    'Likely bug: digit i is read as “tile i is on this face”. It is the tile on face i.',
  'unsolvable-marker': 'Likely bug: unsolvable positions are not printed as -1.',
  'off-by-one': 'Likely bug: every distance is off by one. The goal itself is at distance 0.',
};

export interface Remark {
  key: keyof typeof ENGLISH_VERDICT;
  values?: Values;
  wrongCase?: WrongCase;
}

export function isAccepted({ wrong, missing, extra }: Verdict): boolean {
  return wrong + missing + extra === 0;
}

/** What to tell the user about a verdict, in order. */
export function remarksOn(verdict: Verdict): Remark[] {
  const { compared: count, wrong, missing, extra, first, shallowest, bug } = verdict;
  const opening = isAccepted(verdict) ? 'allRight' : 'noneWrong';
  const remarks: Remark[] = [{ key: wrong > 0 ? 'someWrong' : opening, values: { count, wrong } }];
  if (missing > 0) remarks.push({ key: 'missingLines', values: { count: missing } });
  if (extra > 0) remarks.push({ key: 'extraLines', values: { count: extra } });
  if (bug) remarks.push({ key: bug });
  if (first) remarks.push(about(first === shallowest ? 'bothWrong' : 'firstWrong', first));
  if (shallowest && shallowest !== first) remarks.push(about('shallowestWrong', shallowest));
  return remarks;
}

function about(key: Remark['key'], wrongCase: WrongCase): Remark {
  const { line, position, distance, answer } = wrongCase;
  return { key, wrongCase, values: { line: `${line}`, position, distance, answer: `${answer}` } };
}
