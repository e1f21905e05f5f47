import type { ProblemCode } from '../../../core/problem.js';
import { clip } from '../../../core/template.js';
import { MOST_ROWS_A_STEP } from '../block.js';
import type { RecordReader } from '../candidate.js';
import { DETAIL_NAME, GOAL_NAME, numberingOf } from '../columns.js';
import { isLineEnd } from '../input.js';
import { isCount, likeness, positionsIn } from '../likeness.js';
import type { Records } from '../records.js';
import { Cursor, type JsonValue } from './cursor.js';
import { isList } from './lists.js';

export interface PathKey {
  key: string;
  /** Whether the key is only one of many that each name a record, or a group of records. */
  isOneOfMany: boolean;
}

/** Where the positions are. Arrays may come between any two keys of `wrapper`, and after it. */
export interface JsonPlan {
  /** The keys of the objects around the records. */
  wrapper: PathKey[];
  /** The keys that lead to the position within a record. */
  field: string[];
  /** How many brackets stand around a record. */
  depth: number;
  /** The whole way there, for messages. */
  name: string;
  /** Whether records are arrays, in which the field is a number. */
  hasTuples: boolean;
  isJsonLines: boolean;
  /** Whether the survey ended before any position, so that the plan is a mere default. */
  isBlind: boolean;
}

/** A value that the reader is in. */
interface Place {
  value: JsonValue;
  parent?: Place;
  depth: number;
  /** How many of its members have been read. */
  length: number;
  /** How many keys of the wrapper or, in a record, of the field lead to it. None if it is aside. */
  level?: number;
  /** The record that it is, or is in. `quote` is kept if the record outlasts the buffer. */
  record?: { quote?: string; position?: JsonValue; text?: string; isTooLong?: boolean };
  /** The one of many keys that it is under. */
  group?: string;
  hasRecords?: boolean;
}

/** Reads JSON and JSON Lines: a short value whole, and a long one a member at a time. */
export class JsonReader implements RecordReader {
  readonly #records: Records;
  readonly #plan: JsonPlan;
  readonly #cursor: Cursor;
  /** For whatever stands outside the JSON, such as a code fence. */
  readonly #outside: RecordReader;
  /** The innermost of the long values. */
  #open?: Place;
  /** The last record that was answered, and its position. */
  #answered?: [JsonValue, JsonValue];

  constructor(records: Records, plan: JsonPlan, outside: RecordReader) {
    this.#records = records;
    this.#plan = plan;
    this.#cursor = new Cursor(records.input, plan.isJsonLines);
    this.#outside = outside;
  }

  get isMidway(): boolean {
    return !!this.#outside.isMidway;
  }

  step(): boolean {
    const records = this.#records;
    const { input } = records;
    const { at: start, line } = input;
    const cursor = this.#cursor;
    const open = this.#open;
    cursor.restart();
    if (!open && (this.isMidway || !cursor.findsRoot())) return this.#outside.step();

    const value = cursor.next(open?.value.kind, !open?.length, open?.depth, MOST_ROWS_A_STEP);
    [input.at, input.line] = [cursor.at, cursor.line];
    records.spend();
    for (const [line, comment] of cursor.comments) records.skipComment(line, comment);
    if (cursor.isTooDeep) {
      this.#open = undefined;
      this.#refuse(line, '[…', 'json-too-deep');
    } else if (typeof value === 'string') {
      this.#leave(open!, value);
      this.#open = open!.parent;
    } else this.#visit(value, open);
    cursor.shortened = undefined;
    if (!this.#open && input.unread > 0 && isLineEnd(input.bytes[input.at])) input.pass(input.at);

    const [record, position] = this.#answered ?? [];
    if (this.#open !== open) records.fastPath?.forget();
    else if (position && record === value && !value.key && cursor.comments.size === 0) {
      records.fastPath?.learn(() => {
        const others = cursor.othersIn(value, position);
        return { start, line, position: [position.start, position.end], others };
      });
    }
    return true;
  }

  release(): void {
    this.#outside.release?.();
    this.#open = undefined;
  }

  shorten(): boolean {
    return !!this.#open && this.#cursor.shorten();
  }

  #visit(value: JsonValue, parent?: Place): void {
    const { depth = 0, record, group } = parent ?? {};
    const place: Place = { value, parent, depth: depth + 1, length: 0, record, group };
    if (parent) parent.length++;
    if (record && this.#cursor.shortened) record.isTooLong = true;
    if (record) this.#findField(place, parent!);
    else if (!parent || parent.level !== undefined) this.#findRecords(place);
    if (value.ending === 'open') this.#open = place;
    else if (place.level !== undefined) {
      for (const member of value.members) this.#visit(member, place);
      this.#leave(place, value.ending ?? 'closed');
    }
  }

  #findField(place: Place, { level, record, value: { kind }, length }: Place): void {
    const { field } = this.#plan;
    const { value } = place;
    const key = kind === 'object' ? value.key.toLowerCase() : `${length}`;
    if (level === undefined || record!.position || key !== field[level].toLowerCase()) return;
    if (level + 1 < field.length) place.level = level + 1;
    else Object.assign(record!, { position: value, text: this.#cursor.textOf(value) });
  }

  /** Tells a record from what is around records. A bare position is read at once. */
  #findRecords(place: Place): void {
    const { wrapper, depth, hasTuples } = this.#plan;
    const { value, parent } = place;
    const cursor = this.#cursor;
    const isAtRecords = place.depth > depth;
    let level = parent?.level ?? 0;
    if (parent?.value.kind === 'object') {
      if (!this.#leadsOn(wrapper[level], value, isAtRecords)) return;
      if (wrapper[level++].isOneOfMany) place.group = value.key;
      parent.hasRecords = true;
    }
    const isTuple = value.kind === 'array' && hasTuples && isAtRecords;
    if (isTuple || (value.kind === 'object' && level === wrapper.length)) {
      place.level = 0;
      place.record = { quote: value.ending === 'open' ? cursor.quote(value) : undefined };
    } else if (
      value.kind === 'object' ||
      isList(this.#records.board, cursor, value, !isAtRecords)
    ) {
      place.level = level;
    } else if (cursor.shortened) this.#refuse(value.line, cursor.shortened, 'line-too-long');
    else if (value.ending === 'broken')
      this.#refuse(value.line, cursor.quote(value), 'unclosed-bracket');
    else if (value.key || !this.#takeCount(value)) this.#add(place, value, cursor.textOf(value));
  }

  /** Whether a member of an object around the records is, or holds, records. */
  #leadsOn({ key, isOneOfMany }: PathKey, value: JsonValue, isAtRecords: boolean): boolean {
    const { board, findings } = this.#records;
    const numbering = isOneOfMany ? numberingOf(key) : undefined;
    if (value.key === key || (numbering && numbering === numberingOf(value.key))) return true;
    const text = this.#cursor.quote(value);
    const holdsPosition = likeness(board, text) > 0 || positionsIn(board, text) > 0;
    if (GOAL_NAME.test(value.key) || (DETAIL_NAME.test(value.key) && !holdsPosition)) return false;
    // Beside lists of records, a word is no sibling, nor is a list of numbers.
    const isAlike = isAtRecords || /^null$|^[[({].*["'[{]/.test(text);
    if (isOneOfMany && (holdsPosition || (isAlike && !numbering))) return true;
    if (isOneOfMany || holdsPosition || (isAlike && /["']/.test(text))) {
      findings.setAside('key-skipped', `${value.key}: ${text}`, value.line);
    }
    return false;
  }

  #leave(place: Place, ending: 'closed' | 'broken'): void {
    const { value, parent, record, level, hasRecords } = place;
    const { line, kind } = value;
    if (record && !parent?.record) {
      const { position, text = '', isTooLong } = record;
      const isLost = this.#plan.isBlind && (!position || position.ending === 'open');
      let code: ProblemCode | undefined = position ? undefined : 'field-missing';
      if (isLost) code = 'json-too-deep';
      if (ending === 'broken') code = 'unclosed-bracket';
      if (isTooLong) code = 'line-too-long';
      if (code) this.#refuse(line, record.quote ?? this.#cursor.quote(value), code);
      else this.#add(place, position!, text);
    } else if (!record && ending === 'broken') {
      this.#records.findings.report({ code: 'unclosed-bracket', line });
    } else if (!record && kind === 'object' && level !== undefined && !hasRecords) {
      this.#refuse(line, '{…}', 'field-missing', this.#plan.name);
    }
  }

  #add({ value, group }: Place, position: JsonValue, text: string): void {
    const records = this.#records;
    if (records.addText(position.line, text)) this.#answered = [value, position];
    else if (group && !numberingOf(group))
      records.findings.notice('key-assumed', group, value.line);
  }

  /** A number ahead of the records counts them, unless it could be a mistyped one. */
  #takeCount(value: JsonValue): boolean {
    const { board, findings, count } = this.#records;
    const text = count > 0 || findings.count ? '' : this.#cursor.quote(value);
    if (!isCount(board, text) || text.length >= Math.max(2, board.size - 2)) return false;
    findings.count = { text, line: value.line };
    return true;
  }

  #refuse(line: number, text: string, code: ProblemCode, field = this.#plan.field.join('.')): void {
    this.#records.refuse(line, text, { code, values: { text: clip(text), field } });
  }
}
