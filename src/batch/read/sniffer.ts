import { tokenise } from '../../core/spelling.js';
import type { Dialect } from './detected.js';
import { isJsonLines, opensJson } from './json/opening.js';
import { jsonDialect } from './json/sniff.js';
import { isCountLine, isPlainLine, isSizeLineAt, linesDialect } from './lines/sniff.js';
import type { Records } from './records.js';
import { Sample } from './sample.js';
import { findTable, namesColumn, tableDialect, type Table } from './table/sniff.js';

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
  #hasSizeLine = false;

  constructor(records: Records, column?: string) {
    this.#records = records;
    this.#sample = new Sample(records);
    this.#asked = column;
  }

  /** Returns the dialect, or else reads at least one line above the data. */
  step(): Dialect | undefined {
    const records = this.#records;
    const { board } = records;
    const sample = this.#sample;
    const first = this.#firstData();
    records.tire(first + 1);

    const table = this.#mayBeTable(first) && this.#findTable(first);
    if (table) return tableDialect(records, sample, table, this.#asked);
    // What is decided below may have to wait for more input, so the titles go first.
    if (first > 0) return void sample.skip(first < HEADROOM ? first : HEADROOM / 2);

    const isJson =
      opensJson(board, sample, 0) ||
      (!isPlainLine(board, sample.line(0)!) && isJsonLines(sample.lines(this.#depthBelow(0))));
    if (isJson) return jsonDialect(records, sample, this.#asked);
    if (this.#takeNumberLine()) return undefined;
    return linesDialect(records, sample, this.#hasSizeLine, this.#asked);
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

  #mayBeTable(first: number): boolean {
    const { board, input } = this.#records;
    const hasData = first < HEADROOM && this.#sample.line(first) !== undefined;
    // A header over bad rows alone is looked for near the top, and not all through a long text.
    if (!hasData && input.line > HEADROOM) return false;
    const above = this.#sample.lines(first);
    if (above.some(({ text }) => namesColumn(text, this.#asked))) return true;
    if (!hasData || opensJson(board, this.#sample, first)) return false;
    const line = this.#sample.line(first)!;
    // The count may stand above the header, and be padded like a row.
    const isAboveHeader = (): boolean => namesColumn(this.#sample.line(first + 1)?.text ?? '');
    if (this.#asked || !isPlainLine(board, line)) return namesColumn(line.text) || !isAboveHeader();
    // Two positions on a line are a row if there is a header above them.
    return tokenise(line.data).length > 1 && above.some(({ kind }) => kind === 'title');
  }

  #findTable(first: number): Table | undefined {
    const find = (count: number): Table | undefined =>
      findTable(this.#records.board, this.#sample, { count, first, asked: this.#asked });
    const early = find(first + 1);
    return early?.isCertain ? early : find(first + this.#depthBelow(first));
  }

  /** An odd first line with a plain one below it is just a bad row. */
  #depthBelow(first: number): number {
    const lines = this.#sample.lines(first + 1);
    const mayHaveHeader = lines.some(({ kind, text }) => kind === 'title' || namesColumn(text));
    const next = this.#sample.line(first + 1);
    const isPlain = next?.kind === 'data' && isPlainLine(this.#records.board, next);
    return isPlain && !mayHaveHeader && !this.#asked ? 2 : DEPTH;
  }

  /** Takes the first line if it is the count, or the size of a grid. */
  #takeNumberLine(): boolean {
    const { board, findings, input } = this.#records;
    const { line } = input;
    if (this.#hasSizeLine) return false;
    if (!findings.count && isCountLine(board, this.#sample)) {
      findings.count = { text: tokenise(this.#sample.take().data)[0], line };
      return true;
    }
    this.#hasSizeLine = isSizeLineAt(board, this.#sample);
    if (this.#hasSizeLine) findings.skipped('size-skipped', this.#sample.take().text, line);
    return this.#hasSizeLine;
  }
}
