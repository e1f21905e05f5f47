import { html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { DIAMOND } from './diamond.js';

/** A diamond to play on, beside something that a subclass works out from its position. */
export abstract class BoardFigure extends LitElement {
  @property() position = DIAMOND.goal;

  protected abstract renderFacts(): TemplateResult;

  protected get highlight(): string {
    return '';
  }

  /** No shadow root, so that the page's styles apply. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const follow = ({ detail }: CustomEvent<{ position: string }>): void => {
      this.position = detail.position;
    };
    return html`<diamond-board
        playable
        .position=${this.position}
        .highlight=${this.highlight}
        @puzzle-change=${follow}
      ></diamond-board>
      ${this.renderFacts()}`;
  }
}
