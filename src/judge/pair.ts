import type { Block } from '../batch/read/block.js';
import { clip } from '../core/template.js';
import { AnswerReader, type Answer, type Reading } from './answers.js';
import type { Marking } from './marking.js';
import type { Output } from './output.js';

export type Rows = Pick<Block, 'ranks' | 'lines' | 'length'>;

/** Hears of each position, by its place in the batch, whose answer is wrong or missing. */
export type OnWrong = (index: number) => void;

/** Gives each row the next answer, and counts what is left over on either side. */
export async function* pair(
  marking: Marking,
  input: AsyncIterable<Rows>,
  output: Output,
  reading: Reading,
  onWrong?: OnWrong,
): AsyncGenerator<undefined, void> {
  const { pairing, grader } = marking;
  const reader = new AnswerReader(output, reading);
  let answers: Answer[] | undefined = [];
  let used = 0;
  let rowsBefore = 0;

  /** Goes on until the rows or the answers in hand run out. */
  function markFrom(start: number, { ranks, lines, length }: Rows, inHand: Answer[]): number {
    const end = Math.min(length, start + inHand.length - used);
    for (let row = start, next = used; row < end; row++, next++) {
      if (ranks[row] < 0) pairing.skipped++;
      else if (!marking.mark(lines[row], ranks[row], inHand[next])) onWrong?.(rowsBefore + row);
    }
    used += end - start;
    return end;
  }

  function markUnanswered(row: number, { ranks, lines }: Rows): void {
    if (ranks[row] < 0) pairing.skipped++;
    if (output.obstruction) return;
    // The goal's path in letters is an empty line, and a judge does not miss one at the end.
    if (reading.kind === 'udlr' && ranks[row] >= 0 && grader.table.distanceOf(ranks[row]) === 0) {
      marking.mark(lines[row], ranks[row], '');
    } else {
      marking.markMissing(lines[row], ranks[row]);
      if (ranks[row] >= 0) onWrong?.(rowsBefore + row);
    }
  }

  for await (const rows of input) {
    let row = 0;
    while (answers && (row = markFrom(row, rows, answers)) < rows.length) {
      [answers, used] = [await reader.next(), 0];
      yield;
    }
    for (; row < rows.length; row++) markUnanswered(row, rows);
    rowsBefore += rows.length;
    yield;
  }

  let firstSurplus: Answer | undefined;
  for (answers = answers?.slice(used); answers; answers = await reader.next()) {
    const surplus = answers.filter((answer) => answer !== '');
    pairing.extra += surplus.length;
    firstSurplus ??= surplus[0];
    yield;
  }
  pairing.extra += reader.extraLines;
  pairing.firstExtra ??= reader.firstExtra;
  if (firstSurplus !== undefined) pairing.firstExtra ??= { text: clip(String(firstSurplus)) };
  if (output.obstruction) {
    pairing.unread ??= { cause: output.obstruction, line: reader.linesRead + 1 };
  }
}
