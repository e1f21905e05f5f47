import type { DistanceTable } from '../../core/table.js';
import type { Wording } from '../../core/wording.js';
import type { Block } from '../read/block.js';
import { utf8 } from '../read/encoding.js';
import { rowAt, type Format, type Row } from '../rows.js';

const CSV_HEADER = 'line,position,distance,moves,error,text\n';
const INVALID = utf8.encode('invalid\n');
/** Rows with paths in one chunk: a millisecond or two of work. */
const SLICE = 1024;

const LINE_OF: Record<Exclude<Format, 'judge'>, (row: Row) => string> = {
  paths: (row) => ('error' in row ? 'invalid' : [row.distance, ...row.moves].join(' ')),
  csv: (row) =>
    'error' in row
      ? `${row.line},,,,${csvText(row.error.message)},${csvText(row.text)}`
      : `${row.line},${row.position},${row.distance},${row.moves.join(' ')},,`,
  jsonl: (row) => JSON.stringify(row),
};

/** Writes answers as UTF-8, in chunks of whole lines. A chunk is valid only until the next. */
export async function* writeAnswers(
  blocks: AsyncIterable<Block>,
  table: DistanceTable,
  format: Format,
  wording?: Wording,
): AsyncGenerator<Uint8Array, void> {
  if (format === 'judge') {
    const writer = new JudgeWriter(table);
    for await (const block of blocks) yield writer.write(block);
    return;
  }
  // The header waits for the first block, so that a refused input writes nothing.
  let text = format === 'csv' ? CSV_HEADER : '';
  for await (const block of blocks) {
    for (let index = 0; index < block.length; index++) {
      text += `${LINE_OF[format](rowAt(block, index, table, wording))}\n`;
      if ((index + 1) % SLICE > 0) continue;
      yield utf8.encode(text);
      text = '';
    }
    if (block.offset + block.length === 0) yield new Uint8Array();
    else {
      yield utf8.encode(text);
      text = '';
    }
  }
  if (text) yield utf8.encode(text);
}

/** Quotes a cell, and keeps a spreadsheet from running it as a formula. */
function csvText(text: string): string {
  const guard = /^[\s\p{C}]*[=+\-@＝＋－＠]/u.test(text) ? "'" : '';
  return `"${guard}${text.replaceAll('"', '""')}"`;
}

/** Writes each distance and its line end as one ready-made word, and makes no strings. */
class JudgeWriter {
  readonly #depths: DistanceTable['depths'];
  readonly #words: Int32Array;
  readonly #lengths: Uint8Array;
  #bytes = new Uint8Array();

  constructor(table: DistanceTable) {
    const texts = table.layerStarts.map((_, depth) => `${depth - 1}\n`);
    this.#depths = table.depths;
    this.#lengths = Uint8Array.from(texts, (text) => text.length);
    this.#words = Int32Array.from(texts, (text) =>
      new DataView(utf8.encode(text.padEnd(4)).buffer).getInt32(0, true),
    );
  }

  write({ ranks, length }: Block): Uint8Array {
    const room = length * INVALID.length;
    if (this.#bytes.length < room) this.#bytes = new Uint8Array(2 * room);
    const bytes = this.#bytes;
    const view = new DataView(bytes.buffer);
    const depths = this.#depths;
    const words = this.#words;
    const lengths = this.#lengths;
    let at = 0;
    for (let index = 0; index < length; index++) {
      const rank = ranks[index];
      if (rank < 0) {
        bytes.set(INVALID, at);
        at += INVALID.length;
      } else {
        view.setInt32(at, words[depths[rank]], true);
        at += lengths[depths[rank]];
      }
    }
    return bytes.subarray(0, at);
  }
}
