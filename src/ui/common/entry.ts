import { html, type TemplateResult } from 'lit';
import type { Entry } from '../../model/entry.js';
import type { Words } from '../words.js';
import { button, field } from './controls.js';
import { faultNote } from './notes.js';

interface EntryOptions {
  label: string;
  action: string;
  placeholder?: string;
  use: (text: string) => void;
}

/** A field with its button, and beneath them any reason for refusing what was typed. */
export function renderEntry(
  words: Words,
  entry: Entry,
  { label, action, placeholder, use }: EntryOptions,
): TemplateResult {
  const submit = (): void => entry.submit(use);
  return html`<div class="row control">
      ${field(label, { value: entry.text, onInput: (text) => entry.type(text), submit, placeholder })}
      ${button(action, submit)}
    </div>
    <div role="alert" class="optional whole">${faultNote(words, entry.fault)}</div>`;
}
