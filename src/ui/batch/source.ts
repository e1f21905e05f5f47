import { html, nothing, type TemplateResult } from 'lit';
import { sizeOf, type Input } from '../../../worker/source.js';
import { clip } from '../../core/template.js';
import { button } from '../common/controls.js';
import type { Host } from '../host.js';
import type { Phrase } from '../language/language.js';
import * as words from '../language/words.js';

/** The judge's largest input fits. Much more would freeze the page while a textarea lays it out. */
const MOST_CHARACTERS = 100_000;
const MOST_LINES = 6000;

export function isLarge(text: string): boolean {
  return (
    text.length > MOST_CHARACTERS || text.split(/\r\n?|\n/, MOST_LINES + 1).length > MOST_LINES
  );
}

/** A textarea that also takes files and pastes too large to show. Typed text waits behind them. */
export class TextSource {
  typed = '';
  readonly #host: Host;
  #attached?: { input: Input; name: Phrase | File };

  constructor(host: Host) {
    this.#host = host;
  }

  get input(): Input {
    return this.#attached?.input ?? this.typed;
  }

  attach(input: Input, name: Phrase | File): void {
    this.#attached = { input, name };
    this.#host.update();
  }

  type(text: string): void {
    this.#attached = undefined;
    this.typed = text;
    this.#host.update();
  }

  render(
    id: 'input' | 'output',
    label: Phrase,
    placeholder: string,
    extra?: unknown,
  ): TemplateResult {
    const host = this.#host;
    const { input, typed } = this;
    const isHidden = isLarge(typed);
    const chooseFile = (): void =>
      host.tag.renderRoot.querySelector<HTMLElement>(`#${id}`)?.click();
    return html`<div class="stack" @dragover=${allowFiles} @drop=${this.#onDrop}>
      <label class="stack ${this.#attached || isHidden ? 'behind' : ''}">
        ${host.say(label)}
        <textarea
          part=${id}
          spellcheck="false"
          autocapitalize="off"
          placeholder=${this.#attached || isHidden ? host.say(words.replaceHint) : placeholder}
          .value=${isHidden ? '' : typed}
          @input=${this.#onInput}
          @paste=${this.#onPaste}
        ></textarea>
      </label>
      <div role="status" class="optional">
        ${this.#attached || isHidden ? this.#renderCard(input) : nothing}
      </div>
      <div class="row">
        ${extra} ${button(host, words.chooseFile, chooseFile)}
        ${button(host, words.clear, () => this.#clear(), { isOff: input === '' })}
        <input id=${id} type="file" hidden @change=${this.#onChoose} />
      </div>
    </div>`;
  }

  #renderCard(input: Input): TemplateResult {
    const { say } = this.#host;
    const name = this.#attached?.name ?? words.longText;
    const isText = typeof input === 'string';
    return html`<p class="note attachment">
      <b>${'name' in name ? name.name : say(name)}</b>
      <span>${say(isText ? words.characters : words.bytes, { count: sizeOf(input) })}</span>
      ${isText ? html`<code>${clip(input, 48)}</code>` : nothing}
    </p>`;
  }

  #clear(): void {
    this.type(this.#attached ? this.typed : '');
  }

  readonly #onInput = (event: Event): void => {
    const textarea = event.target as HTMLTextAreaElement;
    if (!isLarge(textarea.value)) return this.type(textarea.value);
    this.attach(textarea.value, words.longText);
    textarea.value = isLarge(this.typed) ? '' : this.typed;
  };

  readonly #onPaste = (event: ClipboardEvent): void => {
    // A spreadsheet copies a picture of its cells too, so text comes before files.
    const text = event.clipboardData?.getData('text/plain');
    this.#take(event, text || event.clipboardData?.files[0]);
    // Thousands of lines left selected would slow every later render.
    if (event.defaultPrevented) (event.target as HTMLTextAreaElement).setSelectionRange(0, 0);
  };

  readonly #onDrop = (event: DragEvent): void => {
    this.#take(event, event.dataTransfer?.files[0] ?? event.dataTransfer?.getData('text/plain'));
  };

  readonly #onChoose = (event: Event): void => {
    const chooser = event.target as HTMLInputElement;
    this.#take(event, chooser.files?.[0]);
    // Or choosing the same file again, after mending it, would fire nothing.
    chooser.value = '';
  };

  #take(event: Event, input?: string | File): void {
    if (!input || (typeof input === 'string' && !isLarge(input))) return;
    event.preventDefault();
    this.attach(input, typeof input === 'string' ? words.longText : input);
  }
}

function allowFiles(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}
