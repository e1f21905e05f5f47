import { expose, transfer, type Endpoint } from 'comlink';
import { faultOf } from '../src/core/problem.js';
import { VERSION } from '../src/core/version.js';
import { batchJobs, forget } from './batch-jobs.js';
import type { Job, Progress, Step } from './protocol.js';
import { puzzleJobs } from './puzzle-jobs.js';

const jobs = { ...puzzleJobs, ...batchJobs };
export type Jobs = typeof jobs;

/** Half a frame, so that the page stays smooth when the solver has to share its thread. */
const SLICE_MS = 8;

const running = new Map<number, Job<unknown>>();

export const service = {
  /** The handshake, and the heartbeat. */
  version: (): string => VERSION,

  start(id: number, name: keyof Jobs, args: unknown[]): Promise<Step> {
    running.set(id, (jobs[name] as (...args: unknown[]) => Job<unknown>)(...args));
    return service.pull(id);
  },

  /** Runs a job until it has something to send, or its slice of time is up. */
  async pull(id: number): Promise<Step> {
    const deadline = performance.now() + SLICE_MS;
    let progress: Progress | undefined;
    try {
      for (let job; (job = running.get(id)) && performance.now() < deadline;) {
        const { done, value } = await job.next();
        if (done) {
          running.delete(id);
          return { kind: 'result', result: value };
        }
        if (!(value instanceof Uint8Array)) progress = value ?? progress;
        else if (value.length > 0) {
          // A copy, because the job fills its buffer again.
          const bytes = value.slice();
          return transfer({ kind: 'bytes', bytes }, [bytes.buffer]);
        }
      }
      return { kind: 'pause', progress };
    } catch (error) {
      running.delete(id);
      return { kind: 'fault', fault: faultOf(error) };
    }
  },

  cancel(id: number): void {
    void running.get(id)?.return(undefined);
    running.delete(id);
  },

  forget,
};

export type Service = typeof service;

/** Answers on a worker's scope, or on a port of the page's own thread. */
export function serve(endpoint: Endpoint): void {
  expose(service, endpoint);
}
