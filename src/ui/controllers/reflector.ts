import type { ReactiveController, ReactiveElement } from 'lit';
import { attributeOf, type OptionName, type Options } from '../../model/options.js';
import { METHOD_OPTIONS } from '../../model/search.js';
import { flag } from '../board/flag.js';

/** The options that a reader can change, which a page may watch or style by. */
const REFLECTED: OptionName[] = ['view', ...METHOD_OPTIONS, 'searchStep', 'searchPredict'];

/** Writes options back to their attributes. Lit's own reflection sees only the page's changes. */
export class Reflector implements ReactiveController {
  /** While set, a changed attribute is the model's own news, and no command. */
  isWriting = false;
  readonly #host: ReactiveElement;
  readonly #options: Options;

  constructor(host: ReactiveElement, options: Options) {
    (this.#host = host).addController(this);
    this.#options = options;
  }

  hostUpdated(): void {
    this.isWriting = true;
    // A bad attribute stays as its author wrote it.
    for (const name of REFLECTED) if (!this.#options.isBad(name)) this.#write(name);
    this.isWriting = false;
  }

  #write(name: OptionName): void {
    const options = this.#options;
    const attribute = attributeOf(name);
    const written = this.#host.getAttribute(attribute);
    const value = name === 'view' ? options.view : options.get(name);
    if (typeof value === 'boolean') {
      if (value !== flag.fromAttribute!(written)) {
        if (value) this.#host.setAttribute(attribute, '');
        else this.#host.removeAttribute(attribute);
      }
    } else if (
      written === null ? name === 'view' || !options.isDefault(name) : written !== String(value)
    ) {
      this.#host.setAttribute(attribute, String(value));
    }
  }
}
