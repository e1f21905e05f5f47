import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Board } from '../../core/board.js';
import { parsePosition } from '../../core/position.js';
import { say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import { TypedField } from '../../model/typed-field.js';
import { choicesOf, directionsOf, RULES, traitsOf } from '../../search/method.js';
import { describeOrder } from '../../search/wording.js';
import { select, valueOf } from '../common/controls.js';
import { faultNote } from '../common/notes.js';
import type { Words } from '../words.js';

const WEIGHTS = [0, 0.5, 1, 1.5, 2, 3, 5];

/** The start as digits, which the reader can type over unless it is locked. */
export class StartField {
  readonly #model: Model;
  readonly #typed: TypedField;
  /** The start that the reader began to type over. */
  #replaced?: object;

  constructor(model: Model, onChange: () => void) {
    this.#model = model;
    this.#typed = new TypedField(onChange, () => model.scene);
  }

  render({ common }: Words): TemplateResult {
    const model = this.#model;
    const { scene } = model;
    const onInput = (event: Event): void => {
      this.#replaced = scene;
      this.#typed.type(valueOf(event));
    };
    const setStart = (text: string): void => {
      model.setUp(parsePosition(scene.puzzle.board, text));
      model.search.reset();
      this.#replaced = undefined;
    };
    return html`<label .style=${`--faces:${scene.start.length}`}>
      <span>${common.start}</span>
      <input
        autocomplete="off"
        inputmode="numeric"
        ?readonly=${model.options.get('locked')}
        .value=${live(this.#replaced === scene ? this.#typed.text : scene.start)}
        @input=${onInput}
        @change=${() => this.#typed.submit(setStart)}
      />
    </label>`;
  }

  renderFault(words: Words): TemplateResult {
    return html`<div role="alert" class="optional">${faultNote(words, this.#typed.fault)}</div>`;
  }
}

/** The algorithm, and those of its settings that say what it is. */
export function renderMenus(words: Words, model: Model): TemplateResult {
  const { search } = words;
  const { method } = model.search;
  const { uses } = traitsOf(method);
  const weights = [...new Set([...WEIGHTS, method.weight])]
    .sort((one, other) => one - other)
    .map((weight): [number, string] => [weight, say(words.methodWords.weight, { weight })]);
  const fields = (['from', 'heuristic'] as const).filter((field) => uses.includes(field));
  return html`${(['algorithm', ...fields] as const).map((field) => renderMenu(words, model, field))}
  ${uses.includes('weight') ? select(search.menus.weight, weights, method.weight, (weight) => model.search.choose({ weight })) : nothing}`;
}

/** The rules in which courses differ. Compare runs every algorithm, so it offers them all. */
export function renderRules(words: Words, model: Model): TemplateResult {
  const { method, isComparing } = model.search;
  const rules = RULES.filter((rule) => isComparing || traitsOf(method).uses.includes(rule));
  return html`${rules.map((rule) => renderMenu(words, model, rule))}`;
}

type MenuField = Parameters<typeof choicesOf>[0];

function renderMenu(words: Words, { search, scene }: Model, field: MenuField): TemplateResult {
  const { method } = search;
  const { board } = scene.puzzle;
  // On a grid, `faces` is also one of the orders of directions. The menu names it once.
  const byFaces = directionsOf('faces', board);
  const spare = method.order === byFaces ? 'faces' : byFaces;
  const choices = choicesOf(field, method, board)
    .filter((value) => value !== spare)
    .map((value): [string, string] => [value, nameOfChoice(words, field, value, board)]);
  const choose = (value: string): void => search.choose({ [field]: value });
  const labels = { ...words.search.menus, ...words.methodWords.rules };
  return select(labels[field], choices, method[field], choose);
}

function nameOfChoice(
  { methodWords: words }: Words,
  field: MenuField,
  value: string,
  board: Board,
): string {
  if (field === 'order') return describeOrder(value, board, words);
  const lists = { ...words, algorithm: words.algorithms, heuristic: words.heuristics };
  return (lists[field] as Record<string, string>)[value];
}
