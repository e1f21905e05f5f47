import { html, nothing, type TemplateResult } from 'lit';
import { sharedSolver } from '../../client/shared.js';
import { describe, type Fault } from '../../core/problem.js';
import type { Wording } from '../../core/problem.js';
import { BatchView } from '../batch/view.js';
import { button, problemNote, progressBar } from '../common/controls.js';
import { Work } from '../common/work.js';
import type { Host, Playback, Tag, View } from '../host.js';
import { languageOf, sayIn, watchLanguage, type Say } from '../language/language.js';
import * as words from '../language/words.js';
import { PlayView } from '../play/view.js';
import { Session } from '../player/session.js';
import { ProofView } from '../proof/view.js';
import { SearchView } from '../search/view.js';
import { readOptions, type Options, type ViewName } from './options.js';
import { Setup, type Scene } from './setup.js';
import { renderTabs } from './tabs.js';

/** Everything behind the element's public face: it keeps the views in step with the attributes. */
export class Shell implements Host {
  readonly tag: Tag;
  readonly setup = new Setup();
  readonly work: Work = new Work(this);
  readonly update = (): void => this.tag.requestUpdate();
  readonly say: Say = (phrase, values) => sayIn(this.#language, phrase, values);
  /** The last valid one. Views are neither prepared nor rendered without it. */
  scene!: Scene;
  askedView?: string;
  readonly batch: BatchView;
  readonly #session: Session;
  readonly #views: Record<ViewName, View>;
  #language = languageOf();
  #showing?: View;
  #autoplayed?: Scene;
  #reported: string[] = [];

  constructor(tag: Tag) {
    this.tag = tag;
    const session = (this.#session = new Session(this));
    this.#views = {
      play: new PlayView(this, session),
      batch: (this.batch = new BatchView(this)),
      search: new SearchView(this),
      proof: new ProofView(this, session),
    };
  }

  get options(): Options {
    const { views, searchFrom, searchStep, speed } = this.tag;
    return readOptions({ views, view: this.askedView, searchFrom, searchStep, speed }, this.tag);
  }

  get wording(): Wording {
    return languageOf(this.tag).wording;
  }

  get current(): string {
    return this.#catchUp() ? this.#session.game.current : '';
  }

  get playback(): Playback | undefined {
    return this.#catchUp()?.playback;
  }

  get #faults(): Fault[] {
    const { outcome } = this.setup;
    return [...('code' in outcome ? [outcome] : []), ...this.options.faults];
  }

  connect(): void {
    const { signal } = this.work;
    signal.addEventListener('abort', sharedSolver.hold());
    watchLanguage(this.tag, signal, this.update);
    this.update();
  }

  setUp(position: string): void {
    const before = this.current;
    if (!before) return;
    this.setup.choose(position);
    this.#catchUp();
    this.#showing?.playback?.pause();
    this.#session.load(this.scene);
    this.#autoplayed &&= this.scene;
    if (position !== before) this.emit('puzzle-change', { position });
    this.update();
  }

  emit: Host['emit'] = (type, detail) => {
    this.tag.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  };

  prepare(): void {
    this.#language = languageOf(this.tag);
    const view = this.#catchUp();
    if (!view) return;
    const autoplayed = this.tag.autoplay ? this.scene : undefined;
    if (autoplayed && autoplayed !== this.#autoplayed) view.playback?.play();
    this.#autoplayed = autoplayed;
    // A batch is solved as soon as it is set, whichever view is showing.
    this.batch.run.prepare();
    view.prepare();
  }

  /** Fires `puzzle-error` once for each bad attribute, for as long as it stays bad. */
  reportFaults(): void {
    const faults = this.#faults;
    const before = this.#reported;
    this.#reported = faults.map((fault) => JSON.stringify(fault));
    for (const fault of faults) {
      if (before.includes(JSON.stringify(fault))) continue;
      this.emit('puzzle-error', describe(fault, this.wording));
    }
  }

  render(): TemplateResult {
    const { views, view } = this.options;
    const hasTabs = views.length > 1 && !!this.#showing;
    const problems = this.#faults.map((fault) => describe(fault, this.wording));
    return html`<div class="frame stack" part="frame" lang=${this.#language.tag} dir="ltr">
      ${hasTabs ? renderTabs(this) : nothing}
      <div role="alert" class="stack optional">
        ${problems.map(problemNote)}${this.#renderHalt()}
      </div>
      ${this.#renderProgress()}
      <div
        id="panel"
        tabindex="-1"
        role=${hasTabs ? 'tabpanel' : nothing}
        aria-labelledby=${hasTabs ? `tab-${view}` : nothing}
      >
        ${this.#showing?.render()}
      </div>
    </div>`;
  }

  /** Applies what the page has set, without waiting for a render. Returns the view to show. */
  #catchUp(): View | undefined {
    const scene = this.setup.outcome;
    const view = 'code' in scene ? undefined : this.#views[this.options.view];
    const isNewScene = !('code' in scene) && scene !== this.scene;
    if (view !== this.#showing || isNewScene) this.#showing?.playback?.pause();
    if (isNewScene) {
      if (scene.puzzle !== this.scene?.puzzle) this.work.restart();
      this.#session.load((this.scene = scene));
    }
    return (this.#showing = view);
  }

  #renderProgress(): unknown {
    const { longSearch } = this.work;
    if (!longSearch) return nothing;
    const label = this.say(words.searching, { count: longSearch.done });
    return progressBar(this, label, longSearch, () => this.work.restart('cancelled'));
  }

  #renderHalt(): unknown {
    const { halt } = this.work;
    if (!halt) return nothing;
    return html`<div class="row">
      <p class="note grow">
        ${halt === 'failed' ? this.wording['solver-failed'] : this.say(words.searchCancelled)}
      </p>
      ${button(this, words.tryAgain, () => this.work.restart())}
    </div>`;
  }
}
