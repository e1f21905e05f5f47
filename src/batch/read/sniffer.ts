import { tokenise } from '../../core/spelling.js';
import { missingColumn } from './columns.js';
import type { Dialect } from './detected.js';
import { jsonDialect, opensJson } from './json/sniff.js';
import { isSizeLine } from './lines/grids.js';
import { NARROW_CELL } from './lines/noise.js';
import { LineReader } from './lines/reader.js';
import { isCountLine, isPlainLine, isRow, isSizeLineAt } from './lines/sniff.js';
import type { Records } from './records.js';
import { Sample } from './sample.js';
import { isFiller, TableReader } from './table/reader.js';
import { findTable, namesColumn, type Table } from './table/sniff.js';

/** In lines: how far above the data a header may be, and how much of the data is tried. */
const HEADROOM = 40;
const DEPTH = 30;

/**
 * Reads what stands above the data (titles, a count, a size) and decides the dialect. It looks at
 * no more lines than it must, so that a typed position is answered at once.
 */
export class Sniffer {
  readonly #records: Records;
  readonly #sample: Sample;
  readonly #asked?: string;
  #sizeLine?: { text: string; line: number };

  constructor(records: Records, column?: string) {
    this.#records = records;
    this.#sample = new Sample(records);
    this.#asked = column;
  }

  /** Returns the dialect, or else reads at least one line. */
  step(): Dialect | undefined {
    const { board, findings, input } = this.#records;
    const sample = this.#sample;
    const first = this.#firstData();
    this.#records.tire();
    const line = first < HEADROOM ? sample.line(first) : undefined;
    if (!line) {
      const table = namesColumn(sample.line(0)!.text, this.#asked) && this.#findTable(first);
      return table ? this.#table(table) : this.#skip(1);
    }

    const isJson = opensJson(board, sample, first);
    const table = this.#mayBeTable(first, isJson) && this.#findTable(first);
    if (table) return this.#table(table);
    if (isJson || this.#hasJsonBelow(first)) {
      // Deciding may have to wait for more input, so the titles go first, in a step of their own.
      return first > 0 ? this.#skip(first) : this.#json(isJson);
    }

    const isSize = !this.#sizeLine && isSizeLineAt(board, sample, first);
    const isCount = !findings.count && !this.#sizeLine && isCountLine(board, sample, first);
    if (!isSize && !isCount) return this.#lines(first);
    this.#skip(first);
    const said = { text: tokenise(line.data).join(' '), line: input.line };
    if (isCount) findings.count = said;
    else this.#sizeLine = said;
    sample.shift();
    return undefined;
  }

  /** The index of the first line that is neither blank nor a title. No title follows a count. */
  #firstData(): number {
    const { board, findings } = this.#records;
    for (let index = 0; index < HEADROOM; index++) {
      const kind = this.#sample.line(index)?.kind;
      if (kind === 'blank') continue;
      if (kind !== 'title' || findings.count || opensJson(board, this.#sample, index)) return index;
    }
    return HEADROOM;
  }

  #mayBeTable(first: number, isJson: boolean): boolean {
    const above = this.#sample.lines(first);
    const line = this.#sample.line(first)!;
    if (above.some(({ text }) => namesColumn(text, this.#asked))) return true;
    if (isJson) return false;
    if (this.#asked || !isPlainLine(this.#records.board, line)) return true;
    return tokenise(line.data).length > 1 && above.some(({ kind }) => kind === 'title');
  }

  #findTable(firstData: number, asked = this.#asked): Table | undefined {
    const { board } = this.#records;
    const sample = this.#sample;
    const find = (count: number): Table | undefined =>
      findTable(board, sample, { count, firstData, asked });
    // A header that names the column, borne out by its first row, leaves no doubt.
    const early = find(firstData + 1);
    if (early?.isNamed && early.score > 0 && typeof early.format === 'string') return early;
    return find(this.#linesToTry(firstData));
  }

  /** One odd line with a plain one below it is a bad row, unless a header could be above. */
  #linesToTry(first: number): number {
    const next = this.#sample.line(first + 1);
    const isAlone = !this.#asked && this.#sample.lines(first).every(({ kind }) => kind === 'blank');
    const isPlain = next?.kind === 'data' && isPlainLine(this.#records.board, next);
    const isHeader = namesColumn(this.#sample.line(first)?.text ?? '');
    return first + (isAlone && isPlain && !isHeader ? 2 : DEPTH);
  }

  /** Whether the first data is a damaged line of JSON Lines. */
  #hasJsonBelow(first: number): boolean {
    const { board } = this.#records;
    if (isPlainLine(board, this.#sample.line(first)!)) return false;
    const lines = this.#sample.lines(this.#linesToTry(first)).slice(first);
    const objects = lines.filter(({ text }) => /^\s*\{["'].*\}/.test(text));
    return objects.length >= lines.filter(({ kind }) => kind !== 'blank').length / 2;
  }

  #skip(lines: number, isTable = false): undefined {
    const { findings, input } = this.#records;
    for (let skipped = 0; skipped < lines; skipped++) {
      const { line } = input;
      const { kind, text } = this.#sample.shift();
      if (kind !== 'blank' && !(isTable && isFiller(text))) findings.title(text, line);
      else if (NARROW_CELL.test(text.trim())) findings.skipped('comment-or-cell', text, line);
    }
  }

  #table(table: Table): Dialect {
    const { findings, input } = this.#records;
    const column = table.column + 1;
    this.#skip(table.top, true);
    const { line } = input;
    for (let index = table.top; index < table.firstRow; index++) this.#sample.shift();
    if (!this.#asked) findings.notice({ code: 'table-column', values: { column }, line });
    if (table.rivals.length > 0) {
      const columns = table.rivals.map((index) => table.headings[index] || index + 1).join(', ');
      findings.notice({ code: 'other-columns', values: { columns }, line });
    }
    return {
      detected: { dialect: 'table', column, columns: table.headings },
      reader: new TableReader(this.#records, table),
    };
  }

  #json(startsHere: boolean): Dialect {
    const { input } = this.#records;
    const { at } = input;
    // A label, such as `cases = `, is no part of it.
    const label = startsHere
      ? input.bytes.subarray(at).findIndex((byte) => byte === 91 || byte === 123)
      : 0;
    input.at += label;
    try {
      return jsonDialect(this.#records, this.#asked);
    } catch (error) {
      input.at = at;
      throw error;
    }
  }

  #lines(first: number): Dialect {
    const { board, findings } = this.#records;
    if (this.#asked && this.#asked !== '1') {
      throw missingColumn(this.#asked, this.#findTable(first, '')?.headings ?? ['']);
    }
    const isGrids = isRow(board, this.#sample.line(first)!.data);
    const { count } = findings;
    if (count) count.mayBeSide = isGrids && isSizeLine(board, count.text);
    this.#skip(first);
    if (this.#sizeLine) {
      const { text, line } = this.#sizeLine;
      findings.notice({ code: 'size-skipped', values: { text }, line });
    }
    return {
      detected: { dialect: isGrids ? 'grids' : 'lines' },
      reader: new LineReader(this.#records, {
        isGrids,
        hasSizeLines: !!this.#sizeLine || count?.mayBeSide,
      }),
    };
  }
}
