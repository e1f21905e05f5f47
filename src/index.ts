import { DiamondPuzzle } from './element.js';

export * from './element.js';

// A server may have no registry, and a page may load two copies.
if (globalThis.customElements && !customElements.get('diamond-puzzle')) {
  customElements.define('diamond-puzzle', DiamondPuzzle);
}
