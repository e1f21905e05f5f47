import { runInNewContext } from 'node:vm';
import type { Plugin } from 'vite';

/** Stands in `worker/in-script.ts` for a `return` from the whole script, which a module cannot write. */
const RETURN = 'RETURN_FROM_SCRIPT()';

/**
 * The one-file script, which is built in `scriptEnvironment`, holds the solver once, for both the
 * worker and the page's own thread, by being its own worker:
 * 1. The script is one named function, so the worker's text is that function's text, called.
 * 2. `src/script.ts` loads `worker/in-script.ts` first. In a worker that starts the solver and
 *    returns, before Lit can ask for a document.
 * 3. A mistake here would only push the solver onto the main thread, where nobody might notice. So
 *    the build runs the finished script as a worker would, and fails if that does not work.
 */
export function ownWorker(scriptEnvironment: string): Plugin {
  return {
    name: 'own-worker',
    applyToEnvironment: ({ name }) => name === scriptEnvironment,

    renderChunk(code) {
      const pieces = code.split(RETURN);
      if (pieces.length !== 2) this.error(`Expected one ${RETURN}, found ${pieces.length - 1}.`);
      return pieces.join('return');
    },

    writeBundle(_, bundle) {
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
