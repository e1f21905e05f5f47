import { clip } from '../core/template.js';
import { LineSplitter } from '../batch/read/lines.js';
import { withoutNoise } from '../batch/read/noise.js';
import type { Chunks } from '../batch/read/parser.js';

/** What a program printed for one case: a number, or else its text. */
export type Answer = number | string;

const INTEGER = /^[-+]?\d{1,15}$/;
const SLICE = 2048;

/** Reads a program's output a few answers at a time: one a line, or several numbers on a line. */
export async function* readAnswers(chunks: Chunks): AsyncGenerator<Answer[], void> {
  const splitter = new LineSplitter();
  function* read(chunk?: Uint8Array): Generator<Answer[]> {
    splitter.load(chunk);
    let answers: Answer[] = [];
    for (let line = splitter.next(); line; line = splitter.next()) {
      // As strict as a judge: 10.0 or "10," may be the very mistake that is being looked for.
      const text = withoutNoise(line.text) && line.text.trim();
      const tokens = text.match(/\S+/g) ?? [];
      if (!tokens.every((token) => INTEGER.test(token))) answers.push(clip(text));
      else for (const token of tokens) answers.push(Number(token));
      if (line.number % SLICE > 0) continue;
      yield answers;
      answers = [];
    }
    yield answers;
  }
  for await (const chunk of chunks) yield* read(chunk);
  yield* read();
}
