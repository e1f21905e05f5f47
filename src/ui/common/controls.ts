import { html, nothing, type TemplateResult } from 'lit';
import type { Progress } from '../../../worker/protocol.js';
import { describe, type Fault, type Problem } from '../../core/problem.js';
import type { Host } from '../host.js';
import { formatNumber, type Phrase } from '../language/language.js';
import * as words from '../language/words.js';

const ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  back: 'm15 6-6 6 6 6',
  forward: 'm9 6 6 6-6 6',
  farBack: 'm11 6-6 6 6 6m8-12-6 6 6 6',
  farForward: 'm13 6 6 6-6 6M5 6l6 6-6 6',
  first: 'M6 6v12M18 6l-6 6 6 6',
  last: 'M18 6v12M6 6l6 6-6 6',
  close: 'm6 6 12 12M18 6 6 18',
  undo: 'M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3',
  redo: 'm15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3',
};

export interface ButtonOptions {
  /** Shown in place of the label, except on a view's main action, which shows both. */
  icon?: keyof typeof ICONS;
  isMain?: boolean;
  isOff?: boolean;
  isPressed?: boolean;
}

/** Not `disabled` when off: that would drop the focus of whoever has just stepped to the end. */
export function button(
  host: Host,
  phrase: Phrase,
  action: () => void,
  { icon, isMain, isOff, isPressed }: ButtonOptions = {},
): TemplateResult {
  const label = host.say(phrase);
  const name = icon && !isMain ? label : undefined;
  return html`<button
    type="button"
    part="button"
    class=${isMain ? 'main' : icon ? 'icon' : ''}
    title=${name ?? nothing}
    aria-label=${name ?? nothing}
    aria-disabled=${!!isOff}
    aria-pressed=${isPressed ?? nothing}
    @click=${() => isOff || action()}
  >
    ${icon && html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>`}
    ${name ? nothing : label}
  </button>`;
}

export function select<T>(
  host: Host,
  label: Phrase,
  choices: [value: T, text: string][],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    choose(choices[(target as HTMLSelectElement).selectedIndex][0]);
    host.update();
  };
  return html`<label>
    ${host.say(label)}
    <select @change=${onChange}>
      ${choices.map(([value, text]) => html`<option .selected=${value === chosen}>${text}</option>`)}
    </select>
  </label>`;
}

/** What a reader has typed into a field, kept so that it outlives the field's element. */
export class Field {
  value: string;

  constructor(value = '') {
    this.value = value;
  }

  /** Enter calls `submit`. */
  render(label: string, submit: () => void, placeholder = ''): TemplateResult {
    // A form would do this, but a sandboxed frame does not let forms submit.
    const onKey = (event: KeyboardEvent): unknown =>
      event.key === 'Enter' && !event.isComposing && submit();
    return html`<label>
      ${label}
      <input
        autocomplete="off"
        spellcheck="false"
        placeholder=${placeholder}
        .value=${this.value}
        @input=${(event: Event) => (this.value = valueOf(event))}
        @keydown=${onKey}
      />
    </label>`;
  }
}

/** A section for rarer options, which stays as the reader left it. */
export class Fold {
  #isOpen = false;

  render(title: string, content: unknown): TemplateResult {
    const onToggle = ({ target }: Event): unknown =>
      (this.#isOpen = (target as HTMLDetailsElement).open);
    return html`<details ?open=${this.#isOpen} @toggle=${onToggle}>
      <summary>${title}</summary>
      <div class="stack">${content}</div>
    </details>`;
  }
}

export function valueOf({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

export function progressBar(
  host: Host,
  label: string,
  progress: Progress | undefined,
  cancel: () => void,
): TemplateResult {
  return html`<div class="row">
    <label class="grow">
      ${label}
      <progress class="grow" value=${progress?.done ?? 0} max=${progress?.total || 1}></progress>
    </label>
    ${button(host, words.cancel, cancel)}
  </div>`;
}

export function problemNote({ severity, message }: Problem): TemplateResult {
  return html`<p class="note ${severity}" part="message">${message}</p>`;
}

export function faultNote({ wording }: Host, fault?: Fault): unknown {
  return fault && problemNote(describe(fault, wording));
}

export function statistic(label: string, value: string | number): TemplateResult {
  return html`<p class="statistic"><span>${label}</span> <b>${formatNumber(value)}</b></p>`;
}
