import { html, nothing, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { say } from '../../core/template.js';
import type { Model } from '../../model/model.js';
import type { ViewName } from '../../model/panels.js';
import { allowFiles, takeDrop } from '../batch/source.js';
import { BatchView } from '../batch/view.js';
import { ARROWS, type FocusOrigin } from '../board/keys.js';
import { faultNote, progressBar, retryNote } from '../common/notes.js';
import type { SolverController } from '../controllers/solver.js';
import { followGames } from '../game/guide.js';
import { PlayView } from '../play/view.js';
import { ProofView } from '../proof/view.js';
import { SearchView } from '../search/view.js';
import type { View } from '../view.js';
import type { Words } from '../words.js';
import { KeyGate } from './keys.js';
import { renderTabs } from './tabs.js';

/** What is around every view: the tabs, bad attributes, and news of the solver. */
export class Frame {
  readonly #model: Model;
  readonly #solver: SolverController;
  readonly #views: Record<ViewName, View>;
  readonly #keys: KeyGate;

  constructor(model: Model, solver: SolverController, focus: FocusOrigin) {
    this.#model = model;
    this.#solver = solver;
    this.#views = {
      play: new PlayView(model, solver),
      batch: new BatchView(model, solver),
      search: new SearchView(model, solver, focus),
      proof: new ProofView(model, solver),
    };
    this.#keys = new KeyGate((event) => {
      if (focus.isKeyboard || !ARROWS[event.key]) this.#showing?.onKey?.(event);
    });
    followGames(model, solver);
  }

  render(words: Words, isDisabled: boolean): TemplateResult {
    const model = this.#model;
    const { options } = model;
    const views = options.get('views');
    const hasTabs = views.length > 1 && !model.isBroken && options.shows('tabs');
    const takesFiles = model.isShowing('batch') || (hasTabs && views.includes('batch'));
    return html`<div
      class="frame ${options.isFigure ? 'figure' : ''}"
      part="frame"
      lang=${words.language.tag}
      dir="ltr"
      ?inert=${isDisabled}
      @keydown=${this.#keys}
      @keypress=${this.#keys}
      @keyup=${this.#keys}
      @dragover=${takesFiles ? allowFiles : nothing}
      @drop=${takesFiles ? this.#onDrop : nothing}
    >
      ${hasTabs ? renderTabs(words, views, options.view, (view) => model.set('view', view)) : nothing}
      <div role="alert" class="stack optional">
        ${model.faults.map((fault) => faultNote(words, fault))}
      </div>
      <div
        id="panel"
        tabindex="-1"
        role=${hasTabs ? 'tabpanel' : nothing}
        aria-labelledby=${hasTabs ? `tab-${options.view}` : nothing}
      >
        ${cache(this.#showing?.render(words))}
      </div>
      <div role="alert" class="optional">${this.#renderHalt(words)}</div>
      ${this.#renderProgress(words)}
    </div>`;
  }

  get #showing(): View | undefined {
    return this.#model.isBroken ? undefined : this.#views[this.#model.options.view];
  }

  #renderProgress(words: Words): unknown {
    const { longSearch } = this.#solver;
    if (!longSearch) return nothing;
    const label = say(words.common.searching, { count: longSearch.done });
    const cancel = (): void => this.#solver.stop('cancelled');
    return html`<div class="toast card">${progressBar(words, label, longSearch, cancel)}</div>`;
  }

  #renderHalt(words: Words): unknown {
    const { halt } = this.#solver;
    if (!halt) return nothing;
    const why = halt === 'failed' ? words.problems['solver-failed'] : words.common.searchCancelled;
    return retryNote(words, why, () => this.#solver.resume());
  }

  /** A file that misses the textarea is still meant as input, and the browser must not open it. */
  readonly #onDrop = (event: DragEvent): void => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    takeDrop(this.#model.batch.source, event);
    this.#model.set('view', 'batch');
  };
}
