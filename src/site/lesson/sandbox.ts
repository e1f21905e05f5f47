import page from './sandbox.html?raw';

export interface SandboxJob {
  /** JavaScript that defines `h(position)`. */
  source: string;
  positions: string[];
  /** What the code gets from `sides(from, to)`. */
  sides: number[][];
}

/** The estimates in the order of the positions, or a sentence on why there are none. */
export type SandboxAnswer = { estimates: number[] } | { failure: string };

interface SandboxReport {
  kind: 'started' | 'defined' | 'estimate' | 'no-function' | 'not-number' | 'threw';
  value?: unknown;
}

const RUN_SECONDS = 3;
/** A frame and a worker start slowly on a busy phone, and that is not the code's fault. */
const START_SECONDS = 20;
const LONGEST_QUOTE = 200;

/**
 * Runs a reader's code in a worker, so that it cannot stall the page, inside a frame with no origin,
 * so that it cannot reach the page or its storage. Removing the frame ends the worker. After an
 * abort, the promise never settles.
 */
export function runInSandbox(job: SandboxJob, signal: AbortSignal): Promise<SandboxAnswer> {
  return new Promise((resolve) => {
    const frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: page });
    const { port1, port2 } = new MessageChannel();
    const estimates: number[] = [];
    let isDefined = false;
    let timer: number | undefined;

    function stop(): void {
      clearTimeout(timer);
      port1.onmessage = null;
      port1.close();
      frame.remove();
    }

    function finish(answer: SandboxAnswer): void {
      stop();
      resolve(answer);
    }

    /** Names the call that was running, if any was. */
    function fail(what: string): void {
      const subject = isDefined ? `h('${job.positions[estimates.length]}')` : 'The code';
      finish({ failure: `${subject} ${what}` });
    }

    function failAfter(seconds: number, what: string): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => fail(what), 1000 * seconds);
    }

    port1.onmessage = ({ data: { kind, value } }: MessageEvent<SandboxReport>) => {
      const quote = String(value).slice(0, LONGEST_QUOTE);
      switch (kind) {
        case 'started':
          return failAfter(
            RUN_SECONDS,
            `was still running after ${RUN_SECONDS} seconds, and was stopped.`,
          );
        case 'defined':
          isDefined = true;
          return;
        case 'estimate':
          if (estimates.push(Number(value)) === job.positions.length) finish({ estimates });
          return;
        case 'no-function':
          return fail('must define a function named h.');
        case 'not-number':
          return fail(`returned ${quote}, which is not a finite number.`);
        case 'threw':
          return fail(`threw ${quote}`);
      }
    };
    failAfter(START_SECONDS, 'cannot be run here: the browser did not start a sandboxed worker.');
    signal.addEventListener('abort', stop);
    frame.sandbox.add('allow-scripts');
    // A frame with no origin has none to be addressed by.
    frame.onload = () => frame.contentWindow!.postMessage(job, '*', [port2]);
    document.body.append(frame);
  });
}
