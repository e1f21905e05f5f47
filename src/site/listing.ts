import { copyText } from '../ui/common/clipboard.js';

const SCRIPT = '<script src="diamond-puzzle.min.js"></script>';
const CONFIRMATION_MS = 2000;

export function embedCode(attributes: [name: string, value: string][]): string {
  const escape = (text: string): string =>
    text.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const written = attributes.map(([name, value]) => (value ? `${name}="${escape(value)}"` : name));
  return `${SCRIPT}\n<diamond-puzzle ${written.join(' ')}></diamond-puzzle>`;
}

export function copyOnClick(button: HTMLElement, getText: () => string): void {
  const label = button.textContent;
  const copy = async (): Promise<void> => {
    button.textContent = (await copyText(getText())) ? 'Copied' : 'Could not copy';
    setTimeout(() => (button.textContent = label), CONFIRMATION_MS);
  };
  button.addEventListener('click', () => void copy());
}

/** Shows an example's own HTML above it, so that the two cannot disagree. */
export function listExample(widget: Element): void {
  // `view` is reflected, not written by the example.
  const names = widget.getAttributeNames().filter((name) => name !== 'view');
  const text = embedCode(names.map((name) => [name, widget.getAttribute(name)!]));
  const listing = Object.assign(document.createElement('div'), { className: 'listing' });
  listing.innerHTML =
    '<pre><code></code></pre><button type="button" aria-live="polite">Copy</button>';
  listing.querySelector('code')!.textContent = text;
  copyOnClick(listing.querySelector('button')!, () => text);
  widget.before(listing);
}
