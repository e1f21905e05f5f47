import type { Board } from '../../../core/board.js';
import { contentOf, tokenise } from '../../../core/spelling.js';
import { GOAL_NAME, likeliest, missingColumn, POSITION_NAME, START_NAME } from '../columns.js';
import type { Dialect } from '../detected.js';
import { standsAlone } from '../likeness.js';
import { INPUT_LABEL, LABEL } from '../lines/noise.js';
import type { Records } from '../records.js';
import type { Sample } from '../sample.js';
import { JsonReader, type Layout } from './reader.js';
import { survey, type Field, type Survey } from './survey.js';

const SAMPLE = 2 ** 15;
const FIELDS_OFFERED = 50;
const OBJECT_START = /^[[(\s]*\{\s*(?:"[^"]*"|'[^']*'|[\p{L}_$][\w$]*)\s*:/u;
/** A line that is a whole object, with no comma or bracket to tie it to the next. */
const OBJECT_LINE = /^\{.*\}[ \t]*$(?![\r\n]\s*[,\]}])/m;

/** Whether JSON starts on a line of the sample. A list that is one position is a plain line. */
export function opensJson(board: Board, sample: Sample, index: number): boolean {
  const line = sample.line(index)!.text.slice(0, 1000).trim();
  let text = /^[[{]/.test(line) ? line : line.replace(INPUT_LABEL, '').replace(LABEL, '');
  if (text.endsWith('{') && !contentOf(text)) text += sample.line(index + 1)?.text ?? '';
  if (OBJECT_START.test(text)) return true;
  if (!/^\(?\[/.test(text) || /[，、“‘]/.test(text)) return false;

  const tokens = tokenise(text);
  if (/^[[(\s]+(?:[^,\]]*,|["'][^\]]*)?\s*(?:(?:#|\/\/).*)?$/.test(text)) return true;
  if (!text.includes(',')) return false;
  const isNested = /^\(?\[[^\]]*[[(]/.test(text);
  const isOneList = text.endsWith(']') && contentOf(text).length <= board.size + 1;
  if (isNested) return !isOneList || /\[\s*\]/.test(text);
  return /^\(?\[\s*["']/.test(text) || tokens.slice(0, 2).some((one) => standsAlone(board, one));
}

/** Chooses the field, from the JSON at the front of the input. */
export function jsonDialect(records: Records, asked?: string): Dialect {
  const { found, isJsonLines, isWhole } = surveyStart(records, asked);
  const names = [...new Set(found.fields.map(({ name }) => name).filter(Boolean))];
  const fields = asked && !asked.includes('*') ? askedFor(found, names, asked) : found.fields;
  const [chosen, ...rivals] = rank(fields, asked !== undefined);
  const layout = { ...layoutOf(chosen, fields, found), isJsonLines };

  const isPlain = POSITION_NAME.test(layout.field.join('.')) || layout.field.length === 0;
  const isOnlyList = isWhole && rivals.length === 0 && chosen?.lists.at(-1) === chosen?.keys.length;
  const isSure = layout.field.length > 0 ? isPlain : isOnlyList || POSITION_NAME.test(layout.name);
  if (!asked && layout.name && !isSure) {
    const values = { field: layout.name };
    records.findings.notice({ code: 'json-field', values, line: records.input.line });
  }
  const columns = [...new Set([...names.slice(0, FIELDS_OFFERED), layout.name])].filter(Boolean);
  if (layout.field.length === 0) layout.field = ['position'];
  return {
    detected: { dialect: 'json', ...(layout.name && { column: layout.name, columns }) },
    reader: new JsonReader(records, layout),
  };
}

/** A first line that is a whole record with a `position` is enough, so typed input need not wait. */
function surveyStart(
  { board, input }: Records,
  asked?: string,
): { found: Survey; isJsonLines: boolean; isWhole: boolean } {
  const look = (end: number): ReturnType<typeof surveyStart> => {
    const isJsonLines =
      /^\s*[^[]/.test(input.text(input.at, input.at + 1)) &&
      OBJECT_LINE.test(input.text(input.at, end).replace(/[\u2028\u2029]/g, ''));
    const found = survey(board, input.bytes.subarray(input.at, end), isJsonLines);
    return { found, isJsonLines, isWhole: end < input.at + SAMPLE };
  };
  const lineEnd = input.lineEnd(input.at, input.at + SAMPLE);
  const line = input.text(input.at, lineEnd).trim();
  if (!asked && /^\[[^{]*\]$|^\{.*\}$/s.test(line)) {
    const first = look(lineEnd);
    const isTelling = ({ name, lists }: Field): boolean =>
      !name || (POSITION_NAME.test(name) && lists.length === 0);
    if (first.found.fields.some(isTelling)) return first;
  }
  input.need(input.at + SAMPLE);
  return look(Math.min(input.end, input.at + SAMPLE));
}

function askedFor({ fields }: Survey, names: string[], asked: string): Field[] {
  const isAsked = (name: string): boolean => name.toLowerCase() === asked.toLowerCase();
  const choices = [
    fields.filter(({ name }) => name === asked),
    fields.filter(({ name, keys }) => isAsked(name) || keys.some(isAsked)),
    fields.filter(({ name }) => name === names[Number(asked) - 1] || (!name && asked === '1')),
  ].find((matches) => matches.length > 0);
  if (!choices) throw missingColumn(asked, names);
  return choices;
}

/** The fields that may hold the positions, the best first. */
function rank(fields: Field[], isAsked: boolean): Field[] {
  // Our own export quotes a bad row in `text`.
  const isExport = fields.some(({ name }) => name === 'error.code');
  const named = fields.filter(
    ({ keys, score }) => POSITION_NAME.test(keys.at(-1) ?? '') && (score > 0 || keys.length === 1),
  );
  if (named.length > 0) {
    const depth = Math.min(...named.map(({ keys }) => keys.length));
    fields = named.filter(({ keys }) => keys.length === depth);
  }
  const likely = isExport && !isAsked && named.length === 0 ? [] : likeliest(fields);
  if (likely.length > 0) return likely;
  return named.length > 0 || isAsked ? fields : [];
}

function layoutOf(
  chosen: Field | undefined,
  fields: Field[],
  { roots }: Survey,
): Omit<Layout, 'isJsonLines'> {
  if (!chosen) return { wrapper: [], field: [], name: '', hasTuples: false };
  const { keys, lists } = chosen;
  const map = roots === 1 ? mapLevel(chosen, fields) : -1;
  const depth = Math.max(lists.at(-1) ?? 0, map + 1);
  const wrapper = keys.slice(0, depth).map((key, level) => {
    if (level !== map) return (other: string) => other === key;
    // Beside the records, a map may hold a goal, a name or a list of answers.
    const aside = fields.filter(
      (field) =>
        field.score === 0 && field.name === [...keys.slice(0, level), field.keys[level]].join('.'),
    );
    const others = new Set(aside.map((field) => field.keys[level]));
    return (other: string) => !others.has(other) && !GOAL_NAME.test(other);
  });
  const name = keys.map((key, level) => (level === map ? '*' : key)).join('.');
  return { wrapper, field: keys.slice(depth), name, hasTuples: chosen.isInTuple };
}

/** Which key on the way is one of many that name records, as in `{"easy": […], "hard": […]}`. */
function mapLevel({ keys, lists }: Field, fields: Field[]): number {
  return keys.slice(0, lists[0]).findIndex((key, level) => {
    const isSibling = (other: Field): boolean =>
      other.score > 0 &&
      other.keys.length === keys.length &&
      other.keys.every((otherKey, at) => (otherKey === keys[at]) === (at !== level)) &&
      !GOAL_NAME.test(other.keys[level]);
    return (/\d/.test(key) || !START_NAME.test(key)) && fields.some(isSibling);
  });
}
