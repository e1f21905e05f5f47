import type { Fault } from '../../core/problem.js';

/** A record that is no position, before it is put into words. */
export interface BadEntry {
  line: number;
  text: string;
  fault: Fault;
}

const CAPACITY = 2 ** 17;
/** Fewer than fit, because a reader may add the rows that it was holding back before it looks. */
export const MOST_ROWS = CAPACITY - 64;

/** Consecutive rows of a batch. The parser fills the same block again, so copy what must last. */
export class Block {
  length = 0;
  /** How many rows came before these. */
  offset = 0;
  /** A position's rank, or for a bad row the bitwise NOT of its index in `bad`. */
  readonly ranks = new Int32Array(CAPACITY);
  /** Doubles, because the command reads inputs of any length. */
  readonly lines = new Float64Array(CAPACITY);
  bad: BadEntry[] = [];

  get isFull(): boolean {
    return this.length >= MOST_ROWS;
  }

  add(line: number, rank: number): void {
    this.lines[this.length] = line;
    this.ranks[this.length++] = rank;
  }

  addBad(entry: BadEntry): void {
    this.add(entry.line, ~(this.bad.push(entry) - 1));
  }

  clear(): void {
    this.offset += this.length;
    this.length = 0;
    this.bad = [];
  }
}
