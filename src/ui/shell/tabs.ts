import { html, type TemplateResult } from 'lit';
import type { Host } from '../host.js';
import * as words from '../language/words.js';

export function renderTabs({ tag, options: { views, view }, say }: Host): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const at = views.indexOf(view);
    const targets: Record<string, number | undefined> = {
      ArrowLeft: at - 1,
      ArrowRight: (at + 1) % views.length,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    tag.view = views.at(target)!;
    tag.renderRoot.querySelector<HTMLElement>(`#tab-${tag.view}`)?.focus();
  };
  return html`<div role="tablist" part="tabs" aria-label=${say(words.views)} @keydown=${onKey}>
    ${views.map(
      (name) =>
        html`<button
          type="button"
          role="tab"
          part="tab"
          id="tab-${name}"
          aria-controls="panel"
          aria-selected=${name === view}
          tabindex=${name === view ? 0 : -1}
          @click=${() => (tag.view = name)}
        >
          ${say(words.tabs[name])}
        </button>`,
    )}
  </div>`;
}
