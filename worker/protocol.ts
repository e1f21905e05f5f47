import type { Fault } from '../src/core/problem.js';

/** `done` of `total` positions while searching, or bytes while reading. */
export interface Progress {
  phase: 'search' | 'read';
  done: number;
  total: number;
}

/**
 * All work in the solver is a job. It yields bytes to stream them, and progress or nothing wherever
 * it may be interrupted. It runs only while the page pulls on it, which is what makes cancelling,
 * taking turns and waiting for a slow reader all one mechanism.
 */
export type Job<Result = void> = AsyncGenerator<Progress | Uint8Array | undefined, Result>;

/** What one pull on a job gives. */
export interface Step {
  chunks?: Uint8Array<ArrayBuffer>[];
  progress?: Progress;
  /** Present once the job has finished. */
  end?: { result: unknown };
  fault?: Fault;
}
