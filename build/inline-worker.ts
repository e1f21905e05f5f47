import { runInNewContext } from 'node:vm';
import type { Plugin } from 'vite';
import { bundleWorker, SCRIPT_FUNCTION } from './scripts.ts';

const MODULE = 'virtual:solver';
/** Stands in `worker/in-script.ts` for a `return` from the whole script, which a module cannot write. */
const RETURN = 'RETURN_FROM_SCRIPT()';

/**
 * Provides `virtual:solver`, the text of the inline worker.
 *
 * Modules get the bundled worker as a string, because their user's bundler may rewrite any
 * function. The page needs the solver too, for when it may not start a worker, so they hold it twice.
 *
 * The one-file script, which is built in `scriptEnvironment`, holds it once by being its own worker:
 * 1. The script is one named function, so the worker's text is that function's text, called.
 * 2. `src/script.ts` loads `worker/in-script.ts` first. In a worker that starts the solver and
 *    returns, before Lit can ask for a document.
 * 3. A mistake here would only push the solver onto the main thread, where nobody might notice. So
 *    the build runs the finished script as a worker would, and fails if that does not work.
 */
export function inlineWorker(scriptEnvironment: string): Plugin {
  return {
    name: 'inline-worker',
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),

    async load(id) {
      if (id !== `\0${MODULE}`) return;
      return this.environment.name === scriptEnvironment
        ? `export const workerSource = '(' + ${SCRIPT_FUNCTION} + ')()';`
        : `export const workerSource = ${JSON.stringify(await bundleWorker())};`;
    },

    renderChunk(code) {
      if (this.environment.name !== scriptEnvironment) return;
      const pieces = code.split(RETURN);
      if (pieces.length !== 2) this.error(`Expected one ${RETURN}, found ${pieces.length - 1}.`);
      return pieces.join('return');
    },

    writeBundle(_, bundle) {
      if (this.environment.name !== scriptEnvironment) return;
      for (const file of Object.values(bundle)) if (file.type === 'chunk') runAsWorker(file.code);
    },
  };
}

/** Throws unless the script listens for messages where there is no page. */
export function runAsWorker(script: string): void {
  const heard: string[] = [];
  const self = { addEventListener: (type: string) => heard.push(type) };
  const globals = {
    self,
    importScripts() {},
    TextDecoder,
    TextEncoder,
    MessageChannel,
    performance,
  };
  try {
    runInNewContext(script, globals);
  } catch (cause) {
    throw new Error(`The script cannot be its own worker: ${String(cause)}`, { cause });
  }
  if (!heard.includes('message')) throw new Error('As a worker, the script starts no solver.');
}
