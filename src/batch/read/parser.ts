import type { Board } from '../../core/board.js';
import type { Fault } from '../../core/problem.js';
import { rankingFor, type Ranking } from '../../core/ranking.js';
import { Block } from './block.js';
import type { Column, Detected } from './detected.js';
import { readCleanLines } from './fast-path.js';
import { LineSplitter } from './lines.js';
import { LineReader, type Entry } from './reader.js';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Lines or entries through the general reader between two blocks: a few milliseconds of work. */
const SLICE = 1024;

/** Turns the bytes of a batch into blocks of rows. Where the chunks are cut makes no difference. */
export class Parser {
  readonly #ranking: Ranking;
  readonly #reader: LineReader;
  readonly #splitter = new LineSplitter();
  readonly #block = new Block();
  readonly #usesFastPath: boolean;
  #work = 0;

  constructor(board: Board, { fastPath = true }: { column?: Column; fastPath?: boolean } = {}) {
    this.#ranking = rankingFor(board.size);
    this.#reader = new LineReader(board);
    this.#usesFastPath = fastPath;
  }

  /** What there is to say about the batch as a whole, once it has all been parsed. */
  get findings(): Fault[] {
    return this.#reader.findings.conclude(this.#block.offset);
  }

  /** How the batch is being read, once its start has shown that. */
  get detected(): Detected | undefined {
    const column = this.findings.find(({ code }) => code === 'table-column')?.values?.column;
    return column ? { dialect: 'table', column } : { dialect: 'lines' };
  }

  /** Blocks may be empty: each one is also a chance for the caller to do something else. */
  async *parse(chunks: Chunks): AsyncGenerator<Block, void> {
    for await (const chunk of chunks) yield* this.#read(chunk);
    yield* this.#read();
  }

  *#read(chunk?: Uint8Array): Generator<Block> {
    const splitter = this.#splitter;
    splitter.load(chunk);
    for (;;) {
      if (this.#usesFastPath && this.#reader.isSteady && splitter.atLineStart && this.#looksClean) {
        readCleanLines(splitter, this.#ranking, this.#block);
      }
      if (++this.#work >= SLICE || this.#block.isFull) yield* this.#flush();
      const line = splitter.next();
      if (!line) break;
      yield* this.#take(this.#reader.read(line));
    }
    if (!chunk) yield* this.#take(this.#reader.finish());
    yield* this.#flush();
  }

  /** Spares other spellings the cost of setting the fast path up on every line. */
  get #looksClean(): boolean {
    return this.#splitter.bytes[this.#splitter.at + this.#ranking.size] < 32;
  }

  *#take(entries: Iterable<Entry | undefined>): Generator<Block> {
    for (const entry of entries) {
      if (entry && 'fault' in entry) this.#block.addBad(entry);
      else if (entry) this.#block.add(entry.line, this.#ranking.rankOf(entry.position));
      if (++this.#work >= SLICE || this.#block.isFull) yield* this.#flush();
    }
  }

  *#flush(): Generator<Block> {
    yield this.#block;
    this.#block.clear();
    this.#work = 0;
  }
}
