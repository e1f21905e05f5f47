import type { LitElement } from 'lit';
import type { SearchOrigin } from '../search/trace.js';
import type { Wording } from '../core/problem.js';
import type { Work } from './common/work.js';
import type { DiamondPuzzleEventMap } from './events.js';
import type { Say } from './language/language.js';
import type { Options, ViewName } from './shell/options.js';
import type { Scene } from './shell/setup.js';

/** The element's own properties, which views write to so that the page sees the change. */
export interface Tag extends LitElement, Playback {
  views: string;
  view: ViewName;
  searchFrom: SearchOrigin;
  searchStep: number;
  searchPredict: boolean;
  autoplay: boolean;
  speed: number;
  noHints: boolean;
  workerSrc?: string;
}

/** What a view may ask of the widget around it. */
export interface Host {
  readonly tag: Tag;
  readonly scene: Scene;
  readonly options: Options;
  readonly work: Work;
  readonly wording: Wording;
  readonly say: Say;
  readonly update: () => void;
  /** Starts play anew from a position that the reader chose. */
  setUp(position: string): void;
  emit<T extends keyof DiamondPuzzleEventMap>(
    type: T,
    detail: DiamondPuzzleEventMap[T]['detail'],
  ): void;
}

/** What the element's `play`, `pause`, `step` and `reset` drive. */
export interface Playback {
  play(): void;
  pause(): void;
  step(by: number): void;
  reset(): void;
}

/** A view keeps its own state, so nothing is lost while another one is showing. */
export interface View {
  readonly playback?: Playback;
  /** Asks the solver for whatever the next render needs. */
  prepare(): void;
  render(): unknown;
}
