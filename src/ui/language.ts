import type { ReactiveController, ReactiveElement } from 'lit';
import type * as en from '../locales/en.js';

/** One section of every catalogue, by file. A bundle holds only the sections that it asks for. */
export type Sections<Phrases> = Record<string, Phrases>;

export const LANGUAGES = import.meta.glob<typeof en.language>('../locales/*.ts', {
  eager: true,
  import: 'language',
});

/** The section in the language that a `lang` value asks for; English if there is none. */
export function inLanguage<Phrases>(lang: string, sections: Sections<Phrases>): Phrases {
  const [code] = lang.toLowerCase().split(/[-_]/);
  const file = Object.keys(LANGUAGES).find((one) => LANGUAGES[one].codes.includes(code));
  const name = file?.slice(file.lastIndexOf('/')) ?? '/en.ts';
  return sections[Object.keys(sections).find((one) => one.endsWith(name))!];
}

/** The nearest `lang`, looking out through shadow roots. */
export function langOf(element: Element): string {
  // A server's elements have attributes but no ancestors.
  if (!element.closest) return element.getAttribute('lang') ?? '';
  const host = hostOf(element);
  return element.closest('[lang]')?.getAttribute('lang') ?? (host ? langOf(host) : '');
}

/** Redraws an element whenever a `lang` around it changes. */
export class LanguageController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer?: MutationObserver;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#host.requestUpdate());
    for (let inner: Element | undefined = this.#host; inner; inner = hostOf(inner)) {
      this.#observer.observe(inner.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}

function hostOf(element: Element): Element | undefined {
  const root = element.getRootNode();
  return root.nodeType === root.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
}
