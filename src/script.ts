// The one-file script. It exports nothing, so it adds no global to the page.
import '../worker/in-script.js';
import { serve } from '../worker/full-service.js';
import { setSolver } from './client/solver-code.js';
import './loaders/eager.js';
import { registerTags } from './ui/tags.js';

/** The function that holds the whole script; see build/own-worker.ts. */
declare const wholeScript: () => void;

setSolver({ workerSource: `(${String(wholeScript)})()`, loadService: async () => ({ serve }) });
registerTags();
