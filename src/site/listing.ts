import { html, type TemplateResult } from 'lit';
import { copyText } from '../ui/common/clipboard.js';
import type { SiteWords } from './words.js';

const CONFIRMATION_MS = 2000;

/** Some tags, after the smaller script if that is all they need. */
export function withScript(tags: string): string {
  const name = tags.includes('<diamond-puzzle') ? 'diamond-puzzle' : 'diamond-board';
  return `<script src="${name}.min.js"></script>\n${tags}`;
}

export function widgetTag(attributes: Record<string, string>): string {
  const escape = (text: string): string =>
    text.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}="${escape(value)}"` : name,
  );
  return `<diamond-puzzle ${written.join(' ')}></diamond-puzzle>`;
}

/** The page's Copy buttons. One says how its copy went only while it still offers that text. */
export class Copier {
  readonly #redraw: () => void;
  #last?: { text: string; isCopied: boolean };

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  button(words: SiteWords, id: string, label: string, text: string): TemplateResult {
    const outcome = this.#last?.isCopied ? words.copied : words.notCopied;
    return html`<button type="button" id=${id} aria-live="polite" @click=${() => this.#copy(text)}>
      ${this.#last?.text === text ? outcome : label}
    </button>`;
  }

  async #copy(text: string): Promise<void> {
    const copy = { text, isCopied: await copyText(text) };
    this.#last = copy;
    this.#redraw();
    setTimeout(() => {
      if (this.#last === copy) this.#last = undefined;
      this.#redraw();
    }, CONFIRMATION_MS);
  }
}
