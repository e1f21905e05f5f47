import '../index.js';
import { applyHash, attributesOf, hashOf } from './link.js';
import { copyOnClick, embedCode, listExample } from './listing.js';
import { connectToolbar } from './toolbar.js';

/** Browsers refuse to rewrite the address many times a second. */
const ADDRESS_DELAY_MS = 150;
const LONGEST_EMBEDDED_INPUT = 100_000;

const widget = document.querySelector('diamond-puzzle')!;
const refreshToolbar = connectToolbar(widget, publish);
let addressTimer: ReturnType<typeof setTimeout> | undefined;

function currentEmbedCode(): string {
  const { view, input } = widget;
  const hasInput = view === 'batch' && input && input.length <= LONGEST_EMBEDDED_INPUT;
  return embedCode(Object.entries({ ...attributesOf(widget), ...(hasInput && { input }) }));
}

function currentLink(): string {
  return new URL(hashOf(attributesOf(widget)), location.href).href;
}

/** Keeps the address and the embed code in step with the widget, unless it has nothing to show. */
function publish(): void {
  clearTimeout(addressTimer);
  if (!widget.current) return;
  document.getElementById('embed')!.textContent = currentEmbedCode();
  addressTimer = setTimeout(() => history.replaceState(null, '', currentLink()), ADDRESS_DELAY_MS);
}

function followAddress(): void {
  applyHash(widget, location.hash);
  refreshToolbar();
  publish();
}

followAddress();
addEventListener('hashchange', followAddress);
widget.addEventListener('puzzle-change', publish);
widget.addEventListener('puzzle-batch-end', publish);
new MutationObserver(publish).observe(widget, { attributes: true });
copyOnClick(document.getElementById('copy-embed')!, currentEmbedCode);
copyOnClick(document.getElementById('copy-link')!, currentLink);
document.querySelectorAll('.example diamond-puzzle').forEach(listExample);
