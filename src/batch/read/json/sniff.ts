import { GOAL_NAME, likeliest, missingColumn, POSITION_NAME, START_NAME } from '../columns.js';
import type { Dialect } from '../detected.js';
import { utf8 } from '../encoding.js';
import type { Records } from '../records.js';
import type { Sample } from '../sample.js';
import { withoutLabel } from './opening.js';
import { JsonReader, type Layout } from './reader.js';
import { survey, type Field, type Survey } from './survey.js';

const SURVEYED = 2 ** 15;
const FIELDS_OFFERED = 50;
/** In a field's name, stands for each of many keys that name records. */
const ANY_KEY = '*';

/** Chooses the field that holds the positions, and reads JSON from the sample's first line on. */
export function jsonDialect(records: Records, sample: Sample, asked?: string): Dialect {
  const { findings, input } = records;
  const text = sample.line(0)!.text.slice(0, 200);
  const start = input.at + utf8.encode(text.slice(0, -withoutLabel(text).length)).length;
  const found = surveyFrom(records, start, asked);
  const names = [...new Set(found.fields.map(({ name }) => name).filter(Boolean))];
  const isAsked = asked !== undefined && !asked.includes(ANY_KEY);
  const fields = isAsked ? askedFor(asked, found.fields, names) : found.fields;
  const [chosen = isAsked ? fields[0] : undefined, ...rivals] = likeliestFields(fields);
  const layout = layoutOf(chosen, fields, found);

  input.at = start;
  const reader = new JsonReader(records, layout);
  if (!chosen?.name) return { reader, detected: { dialect: 'json' } };
  const { name } = layout;
  const { keys, lists } = chosen;
  const inRecord = keys.slice(lists.at(-1)).join('.');
  const isOnlyList = !inRecord && rivals.length === 0 && found.isWhole;
  if (!asked && !isOnlyList && !POSITION_NAME.test(inRecord || name)) {
    findings.notice({ code: 'json-field', values: { field: name }, line: input.line });
  }
  const columns = [...new Set([...names.slice(0, FIELDS_OFFERED), name])];
  return { reader, detected: { dialect: 'json', column: name, columns } };
}

/** A first line that is whole and needs no choice is enough, so typed input does not wait. */
function surveyFrom({ board, input }: Records, start: number, asked?: string): Survey {
  const limit = start + SURVEYED;
  const upTo = (end: number): Survey =>
    survey(board, input.bytes.subarray(start, end), end < limit);
  const lineEnd = input.lineEnd(start, limit);
  if (/^\[[^{]*\]$|^\{.*\}$/s.test(input.text(start, lineEnd).trim())) {
    const first = upTo(lineEnd);
    const settles = ({ name, lists }: Field): boolean =>
      asked ? name === asked : !name || (POSITION_NAME.test(name) && lists.length === 0);
    if (first.fields.some(settles)) return first;
  }
  input.need(limit);
  return upTo(Math.min(input.end, limit));
}

/** The fields that a user may mean: by their whole name, by one of their keys, or by number. */
function askedFor(asked: string, fields: Field[], names: string[]): Field[] {
  const isAsked = (name: string): boolean => name.toLowerCase() === asked.toLowerCase();
  const matches = [
    fields.filter(({ name }) => name === asked),
    fields.filter(({ name, keys }) => isAsked(name) || keys.some(isAsked)),
    fields.filter(({ name }) => name === names[Number(asked) - 1] || (!name && asked === '1')),
  ].find(({ length }) => length > 0);
  if (!matches) throw missingColumn(asked, names.length > 0 ? names : ['']);
  return matches;
}

function likeliestFields(fields: Field[]): Field[] {
  const named = fields.filter(
    ({ keys, score }) => POSITION_NAME.test(keys.at(-1) ?? '') && (score > 0 || keys.length === 1),
  );
  if (named.length > 0) {
    const depth = Math.min(...named.map(({ keys }) => keys.length));
    const outermost = named.filter(({ keys }) => keys.length === depth);
    return outermost.some(({ score }) => score > 0) ? likeliest(outermost) : outermost;
  }
  // Our own export quotes a bad row in `text`, which is not to be read as a position.
  if (fields.some(({ name }) => name === 'error.code')) return [];
  // What looks like a tuple among lists of positions is a list with a bad record in it.
  const isStray = ({ isInTuple, keys, score }: Field): boolean =>
    isInTuple &&
    fields.some((list) => list.name === keys.slice(0, -1).join('.') && list.score > score);
  return likeliest(fields.filter((field) => !isStray(field)));
}

function layoutOf(
  chosen: Field | undefined,
  fields: Field[],
  { roots, isJsonLines }: Survey,
): Layout {
  const { keys = [], lists = [], isInTuple = false } = chosen ?? {};
  const mapLevel = chosen && roots === 1 ? mapLevelOf(chosen, fields) : -1;
  const depth = Math.max(lists.at(-1) ?? 0, mapLevel + 1);
  return {
    wrapper: keys
      .slice(0, depth)
      .map((key, level) =>
        level === mapLevel ? recordKeys(keys.slice(0, level), fields) : (other) => other === key,
      ),
    field: keys.length > depth ? keys.slice(depth) : ['position'],
    name: keys.map((key, level) => (level === mapLevel ? ANY_KEY : key)).join('.'),
    hasTuples: isInTuple,
    isJsonLines,
  };
}

/** Which key on the way is one of many that name records, as in `{"easy": […], "hard": […]}`. */
function mapLevelOf({ keys, lists }: Field, fields: Field[]): number {
  return keys.slice(0, lists[0]).findIndex((key, level) => {
    const isSibling = (other: Field): boolean =>
      other.score > 0 &&
      other.keys.length === keys.length &&
      other.keys.every((otherKey, at) => (otherKey === keys[at]) === (at !== level)) &&
      !GOAL_NAME.test(other.keys[level]);
    return (/\d/.test(key) || !START_NAME.test(key)) && fields.some(isSibling);
  });
}

/** Beside its records, such an object may hold a goal, a name or a list of answers. */
function recordKeys(above: string[], fields: Field[]): (key: string) => boolean {
  const others = new Set(fields.filter(({ score }) => score === 0).map(({ name }) => name));
  return (key) => !GOAL_NAME.test(key) && !others.has([...above, key].join('.'));
}
