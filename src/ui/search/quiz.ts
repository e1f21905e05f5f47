import type { Expansion, Frame } from '../../search/trace.js';

/** The reader's guess at which neighbours of one position will join the queue. */
export class Quiz {
  readonly guesses = new Set<string>();
  /** The search step that it is asked at. Once it is answered, the search is one step further. */
  readonly step: number;
  isAnswered = false;

  constructor(step: number) {
    this.step = step;
  }

  /** The marks wait for the step that they are about, which arrives a moment after the answer. */
  isAsking({ step }: Frame): boolean {
    return !this.isAnswered || step !== this.step + 1;
  }

  toggle(position: string): void {
    if (!this.guesses.delete(position)) this.guesses.add(position);
  }

  isRight({ position, isNew }: Expansion['neighbours'][number]): boolean {
    return this.guesses.has(position) === isNew;
  }
}
