import type { Values } from '../core/template.js';
import type { judge } from '../locales/en.js';
import type { Verdict, WrongCase } from './check.js';

export interface Remark {
  key: keyof typeof judge;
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
