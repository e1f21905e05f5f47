import type { Endpoint } from 'comlink';
import { serve } from './full-service.js';

/** The build turns this call into `return`; see build/own-worker.ts. */
declare function RETURN_FROM_SCRIPT(): void;

if (!('customElements' in globalThis)) {
  if ('importScripts' in globalThis) serve(self as Endpoint);
  RETURN_FROM_SCRIPT();
}
