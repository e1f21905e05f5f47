import { NAMES, type ColumnScore } from '../columns.js';
import { InputBuffer } from '../input.js';
import { EXACT, isAttempt, likeness, LOOKED_AT, positionsIn } from '../likeness.js';
import type { Sample } from '../sample.js';
import { Cursor, type JsonValue } from './cursor.js';
import { isList } from './lists.js';

/** The values that the same keys lead to. Its name is the keys, with points between. */
export interface JsonField extends ColumnScore {
  keys: string[];
  /** For each array of records on the way, how many keys come before it. */
  lists: number[];
  /** Whether the last key is an element's number, from 1. */
  isInTuple: boolean;
  values: number;
  /** How many of those are meant as positions, however mistyped. */
  attempts: number;
  isListOfStrings?: boolean;
}

export interface Survey {
  fields: JsonField[];
  /** How many positions its values hold, within the sample's lines. */
  positions: number;
  /** How many values there are at the top: one for JSON, more for JSON Lines. */
  roots: number;
  isJsonLines: boolean;
  /** Whether the first of them goes on past what was looked at. */
  isCut: boolean;
}

/** Indented JSON says little in a sample's lines, so its fields are sought in this many bytes. */
const SURVEYED = 2 ** 15;
/** A line that is a whole object, with no comma or bracket to tie it to the next. */
const OBJECT_LINE = /(?:^|[\r\n])\{[^\r\n]*\}[ \t]*(?:$|[\r\n](?!\s*[,\]}]))/;
/** Enough values of one field to judge it by. */
const MOST_VALUES = 200;
const UNSEEN = { score: 0, values: 0, attempts: 0 };

/** Lists the fields of JSON that starts at a byte of the sample, unless it is only a plain line. */
export function survey(sample: Sample, from: number): Survey | undefined {
  const { board, input: source, isFinal } = sample;
  const start = source.at + from;
  const sampled = sample.bytes.length - from;
  const limit = start + (isFinal ? SURVEYED : sampled);
  source.need(limit - 1);
  const input = InputBuffer.of(source.bytes.subarray(start, Math.min(source.end, limit)));
  const text = input.text(0, input.end);
  const isJsonLines = !text.startsWith('[') && OBJECT_LINE.test(text);
  const cursor = new Cursor(input, isJsonLines);
  const fields = new Map<string, JsonField>();
  let positions = 0;

  /** Whether arrays are records such as `[1, "1324506"]`: a place in them never has a position. */
  function areTuples(values: JsonValue[]): boolean {
    const rows = values
      .slice(0, 20)
      .filter((value) => value.ending === 'closed' && isList(board, cursor, value))
      .map(({ members }) => members.slice(0, 20).map((one) => likeness(board, cursor.textOf(one))));
    const isOther = (_: number, at: number): boolean =>
      rows.every((row) => !row[at]) && rows.filter((row) => at in row).length > rows.length / 2;
    return rows.flat().some(Boolean) && rows[0].some(isOther);
  }

  function visit(value: JsonValue, keys: string[], lists: number[], isInTuple = false): void {
    if (value.kind === 'object') {
      return value.members.forEach((member) => visit(member, [...keys, member.key], lists));
    }
    const hasStrings = value.members.slice(0, 1).some((member) => cursor.isString(member));
    if (isList(board, cursor, value, hasStrings && !!value.key)) {
      return visitAll(value.members, keys, [...lists, keys.length]);
    }
    const id = JSON.stringify([keys, lists]);
    const field = fields.get(id) ?? { name: keys.join('.'), keys, lists, isInTuple, ...UNSEEN };
    fields.set(id, field);
    if (field.values++ >= MOST_VALUES) return;
    const text = cursor.textOf(value).slice(0, LOOKED_AT);
    const score = likeness(board, text);
    field.score += score;
    field.isListOfStrings ||= !value.key && cursor.isString(value);
    // A bare null is as common in any other field.
    const isWritten = cursor.isString(value) || /\d/.test(text);
    if ((isWritten && isAttempt(board, text)) || NAMES.position.test(value.key)) field.attempts++;
    if (value.start >= sampled) return;
    if (score === EXACT) positions++;
    else if (cursor.isString(value)) positions += positionsIn(board, text);
  }

  function visitAll(values: JsonValue[], keys: string[], lists: number[]): void {
    const hasTuples = (lists.length > 0 || values.length > 1) && areTuples(values);
    for (const [index, value] of values.entries()) {
      if (hasTuples && value.kind === 'array') {
        value.members.forEach((member, at) => visit(member, [...keys, `${at + 1}`], lists, true));
      } else if (index < MOST_VALUES || value.kind === 'object') visit(value, keys, lists);
    }
  }

  const roots: JsonValue[] = [];
  while (cursor.at < input.end && !cursor.isTooDeep) {
    if (cursor.findsRoot()) roots.push(cursor.next() as JsonValue);
    else cursor.at = input.after(input.lineEnd(cursor.at));
  }
  const [root] = roots;
  const isLine = root.kind === 'array' && root.ending === 'closed' && root.end <= input.lineEnd(0);
  const isOneRecord = isLine && !isList(board, cursor, root, /^\[\s*["'[]/.test(text));
  if (isOneRecord && !areTuples(roots)) return undefined;
  visitAll(roots, [], []);
  const isCut = root.ending === 'broken' && roots.length === 1 && limit <= source.end;
  return { fields: [...fields.values()], positions, roots: roots.length, isJsonLines, isCut };
}
