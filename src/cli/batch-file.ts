import type { Block } from '../batch/read/block.js';
import { Parser } from '../batch/read/parser.js';
import { BAD_LINES_LISTED, summaryOf, Tally } from '../batch/tally.js';
import type { Problem } from '../core/problem.js';
import type { DistanceTable } from '../core/table.js';
import type { BatchFile } from './arguments.js';
import { complain, readChunks } from './io.js';

/** Reads a batch from a file, and afterwards tells what was wrong with it. */
export class BatchReading {
  readonly blocks: AsyncGenerator<Block, void>;
  readonly #parser: Parser;
  readonly #tally: Tally;

  constructor(table: DistanceTable, { path, column }: BatchFile) {
    this.#parser = new Parser(table.puzzle.board, { column });
    this.#tally = new Tally(table);
    this.blocks = this.#tally.watch(this.#parser.parse(readChunks(path)));
  }

  /** Writes the problems to standard error. Of a batch read in part, only bad lines are known. */
  reportProblems({ isWhole = true } = {}): Problem[] {
    const report = this.#tally.report(isWhole ? this.#parser : { findings: [] });
    const { problems, invalid } = summaryOf(report);
    for (const { severity, message } of problems) complain(`${severity}: ${message}`);
    if (report.badLines.length > 0 && invalid > BAD_LINES_LISTED) {
      complain(`error: ${invalid} rows are invalid in all. --format csv gives the cause of each.`);
    }
    return problems;
  }
}

export function isSound(problems: Problem[]): boolean {
  return problems.every(({ severity }) => severity === 'notice');
}
