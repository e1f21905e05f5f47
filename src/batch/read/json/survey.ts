import type { Board } from '../../../core/board.js';
import type { Candidate } from '../columns.js';
import { InputBuffer } from '../input.js';
import { likeness } from '../likeness.js';
import { shapeOf } from './arrays.js';
import { ARRAY, CLOSER, Cursor, END, OBJECT } from './cursor.js';

/** The values that the same keys lead to. Its name is the keys, with points between. */
export interface Field extends Candidate {
  keys: string[];
  /** For each array of records on the way, how many keys come before it. */
  lists: number[];
  /** Whether the last key is an element's number, from 1. */
  isInTuple: boolean;
}

export interface Survey {
  fields: Field[];
  /** How many values there are at the top: one for JSON, more for JSON Lines. */
  roots: number;
  isJsonLines: boolean;
  /** Whether nothing was cut off. */
  isWhole: boolean;
}

/** A line that is a whole object, with no comma or bracket to tie it to the next. */
const OBJECT_LINE = /(?:^|[\r\n])\{[^\r\n]*\}[ \t]*(?:$|[\r\n](?!\s*[,\]}]))/;
const DEEPEST = 8;
/** Enough values of one field to judge it by. */
const MOST_VALUES = 40;

/** Lists the fields that the start of some JSON has, and how much each is like positions. */
export function survey(board: Board, bytes: Uint8Array, isWhole: boolean): Survey {
  const input = InputBuffer.of(bytes);
  const text = input.text(0, input.end);
  const isJsonLines = !text.startsWith('[') && OBJECT_LINE.test(text);
  const cursor = new Cursor(input, isJsonLines);
  const fields = new Map<string, Field & { values: number }>();

  function visit(kind: number, keys: string[], lists: number[], isInTuple = false): void {
    const start = cursor.at;
    const mayOpen = keys.length + lists.length < DEEPEST;
    if (mayOpen && kind === OBJECT) return visitObject(keys, lists);
    const shape = mayOpen && kind === ARRAY ? shapeOf(board, cursor) : 'position';
    if (shape !== 'position') {
      // Only as an element of a list can an array be told from a list with bad records in it.
      const isTuple = shape === 'tuple' && lists.at(-1) === keys.length;
      cursor.at++;
      for (let number = 1, next; (next = nextMember()) !== END; number++) {
        if (isTuple) visit(next, [...keys, `${number}`], lists, true);
        else if (number <= MOST_VALUES || next === OBJECT)
          visit(next, keys, [...lists, keys.length]);
        else cursor.passValue();
      }
      return;
    }
    cursor.passValue();
    const id = JSON.stringify([keys, lists]);
    const field = fields.get(id) ?? {
      name: keys.join('.'),
      keys,
      lists,
      isInTuple,
      score: 0,
      values: 0,
    };
    fields.set(id, field);
    if (field.values++ < MOST_VALUES)
      field.score += likeness(board, cursor.textOf(start, cursor.at));
  }

  function visitObject(keys: string[], lists: number[]): void {
    cursor.at++;
    while (cursor.peek() !== OBJECT && nextMember() !== END) {
      const start = cursor.at;
      cursor.passScalar();
      const key = cursor.textOf(start, cursor.at);
      const kind = cursor.peekValue();
      if (kind !== END) visit(kind, [...keys, key], lists);
    }
  }

  /** Passes the closing bracket if there is no other member. */
  function nextMember(): number {
    const kind = cursor.peek();
    if (kind === CLOSER) cursor.at++;
    return kind === CLOSER ? END : kind;
  }

  let roots = 0;
  while (cursor.at < input.end) {
    const kind = cursor.peek();
    if (kind === ARRAY || kind === OBJECT) {
      roots++;
      visit(kind, [], []);
    } else {
      cursor.at = input.after(input.lineEnd(cursor.at));
    }
  }
  return { fields: [...fields.values()], roots, isJsonLines, isWhole };
}
