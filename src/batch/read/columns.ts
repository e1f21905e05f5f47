// Choosing among a table's columns, or the fields of JSON records.
import { PuzzleError } from '../../core/problem.js';
import { clip } from '../../core/template.js';

/** A name that settles the choice. */
export const POSITION_NAME = /^(?:positions?|局面|位置)$/i;
export const START_NAME = /pos|start|initial|input|from|state|board|puzzle|局面|位置|初始|输入/i;
/** Names for a position that goes with the start, and is no case of its own. */
export const GOAL_NAME = /goal|target|final|solved|parent|^(?:to|end)$|目标/i;

export interface Candidate {
  name: string;
  /** The `likeness` of its values in the sample, summed. */
  score: number;
}

/** Those that hold positions, the likeliest to be the starts first. */
export function likeliest<T extends Candidate>(candidates: T[]): T[] {
  const best = Math.max(1, ...candidates.map(({ score }) => score));
  const promise = ({ name }: T): number => (GOAL_NAME.test(name) ? -1 : +START_NAME.test(name));
  return candidates
    .filter(({ score }) => score >= best / 2)
    .sort((one, other) => promise(other) - promise(one));
}

/** The index of the column that a user asked for by name or by number, or -1. */
export function indexOfColumn(names: string[], asked: string): number {
  if (/^\d+$/.test(asked) && Number(asked) <= names.length) return Number(asked) - 1;
  if (names.includes(asked)) return names.indexOf(asked);
  return names.findIndex((name) => name.toLowerCase() === asked.toLowerCase());
}

export function missingColumn(asked: string, names: string[]): PuzzleError {
  const columns = clip(names.map((name, index) => name || index + 1).join(', '), 200);
  return new PuzzleError({ code: 'column-missing', values: { text: clip(asked), columns } });
}
