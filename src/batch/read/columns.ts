// What the names of a table's columns, or of JSON's fields, say about them.
import type { Fault } from '../../core/problem.js';
import { clip } from '../../core/template.js';
import { EXACT } from './likeness.js';

const START = 'pos|start|initial|input|from|state|board|puzzle|局面|位置|初始|输入';

/** A name that settles the choice. */
export const POSITION_NAME = /^(?:positions?|局面|位置)$/i;
export const START_NAME = new RegExp(START, 'i');
/** A heading that no value could be taken for. */
export const USUAL_NAME = new RegExp(`^(?:(?:${START}|position)s?[ _-]?)+$`, 'i');
/** Names for a position that goes with the start, and is no case of its own. */
export const GOAL_NAME = /goal|target|final|solved|parent|^(?:to|end)$|目标/i;
/** Names for what is kept beside the positions. */
export const DETAIL_NAME =
  /^[$_]|^(?:n|no|id|index|name|label|tag|title|author|date|note|comment|description|meta(?:data)?|version|board|size|seed|count|total|cost|depth|distance|move|path|solution|answer|expected|output|result)s?$/i;

/** Names for the one list that has all the records. */
export const LIST_NAME = /^(?:case|test|data|item|row|record|example|sample|list|batch)s?$/i;

export interface ColumnScore {
  name: string;
  /** The `likeness` of its values in the sample, summed. */
  score: number;
}

/** How strongly a name says that the starts are here: from -1, for a goal, to 2. */
export function promiseOf(name: string): number {
  if (POSITION_NAME.test(name)) return 2;
  return GOAL_NAME.test(name) ? -1 : Number(START_NAME.test(name));
}

/** Those with at least half as many positions as the fullest, the likeliest to be starts first. */
export function likeliest<T extends ColumnScore>(columns: T[]): T[] {
  // A goal is always spelt rightly, so it must not outscore starts that have bad rows.
  const starts = columns.filter(({ name, score }) => !GOAL_NAME.test(name) && score >= EXACT);
  const best = Math.max(1, ...(starts.length > 0 ? starts : columns).map(({ score }) => score));
  return columns
    .filter(({ score }) => score >= best / 2)
    .sort((one, other) => promiseOf(other.name) - promiseOf(one.name));
}

/** What `case1` and `case20` have in common; nothing for a text without a number. */
export function numberingOf(text = ''): string | undefined {
  return /\d/.test(text) ? text.replace(/\d+/g, '0') : undefined;
}

/** The index of the column that a user asked for by name or by number, or -1. */
export function indexOfColumn(names: string[], asked: string): number {
  if (/^\d+$/.test(asked) && Number(asked) <= names.length) return Number(asked) - 1;
  if (names.includes(asked)) return names.indexOf(asked);
  return names.findIndex((name) => name.toLowerCase() === asked.toLowerCase());
}

export function missingColumn(asked: string, names: string[]): Fault {
  const columns = clip(names.map((name, index) => name || index + 1).join(', ') || '1', 200);
  return { code: 'column-missing', values: { text: clip(asked), columns } };
}

/** Names the other columns that hold positions, and gives the first as one to choose. */
export function otherColumns(names: (string | number)[], column = names[0]): Fault[] {
  const values = { columns: clip(names.join(', '), 200), column };
  return names.length > 0 ? [{ code: 'other-columns', values }] : [];
}
