import { isatty } from 'node:tty';
import type { Block } from '../batch/read/block.js';
import { check } from '../judge/check.js';
import { Parser } from '../batch/read/parser.js';
import type { Format } from '../batch/rows.js';
import { BAD_LINES_LISTED, summaryOf, Tally } from '../batch/tally.js';
import { isAccepted, remarksOn } from '../judge/verdict.js';
import { fillGaps, writeAnswers } from '../batch/write/writer.js';
import type { DistanceTable } from '../core/table.js';
import { fill } from '../core/template.js';
import { judge } from '../locales/en.js';
import { complain, printable, readChunks, write } from './io.js';

/** Returns whether all was well. */
export function solveFile(
  table: DistanceTable,
  file: string,
  format: Format,
  column?: string,
): Promise<boolean> {
  if (file === '-' && isatty(0)) complain('Type positions, then Ctrl-D. See also --help.');
  return withBatch(table, file, column, async (blocks) => {
    for await (const chunk of writeAnswers(blocks, table, format))
      await write(fillGaps(chunk, format));
    return true;
  });
}

/** Returns whether the input was sound and the output right. */
export function checkFiles(
  table: DistanceTable,
  input: string,
  output: string,
  column?: string,
): Promise<boolean> {
  return withBatch(table, input, column, async (blocks) => {
    const checking = check(table, blocks, readChunks(output));
    let step = await checking.next();
    while (!step.done) step = await checking.next();
    // Set first, so that the status is right even if the reader closes the pipe early.
    if (!isAccepted(step.value)) process.exitCode = 1;
    for (const { key, values, wrongCase } of remarksOn(step.value)) {
      await write(`${printable(fill(judge[key], values))}\n`);
      if (wrongCase?.moves.length) await write(`  Optimal path: ${wrongCase.moves.join(' ')}\n`);
    }
    return isAccepted(step.value);
  });
}

/** Parses a file for `use`, then reports the file's problems. */
async function withBatch(
  table: DistanceTable,
  file: string,
  column: string | undefined,
  use: (blocks: AsyncIterable<Block>) => Promise<boolean>,
): Promise<boolean> {
  const parser = new Parser(table.puzzle.board, { column });
  const tally = new Tally(table);
  const succeeded = await use(tally.watch(parser.parse(readChunks(file))));
  const { problems, invalid } = summaryOf(tally.report(parser));
  for (const { severity, message } of problems) complain(`${severity}: ${message}`);
  if (invalid > BAD_LINES_LISTED) {
    complain(`error: ${invalid} rows are invalid in all. --format csv gives the cause of each.`);
  }
  return succeeded && problems.every(({ severity }) => severity === 'notice');
}
