import { LitElement, type CSSResult } from 'lit';

const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/**
 * An element that keeps its styles in any document, such as an iframe's. Lit makes each style sheet
 * once, and a sheet works only in the document that made it.
 */
export class PortableElement extends LitElement {
  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof LitElement;
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { ownerDocument } = this;
    // A document without a window, such as a template's, draws nothing.
    if (!ownerDocument.defaultView) return;
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    (this.renderRoot as ShadowRoot).adoptedStyleSheets = styles.map((style) =>
      sheetFor(ownerDocument, style),
    );
  }
}

function sheetFor(page: Document, style: CSSResult): CSSStyleSheet {
  const sheets = sheetsByDocument.get(page) ?? new Map<CSSResult, CSSStyleSheet>();
  sheetsByDocument.set(page, sheets);
  if (!sheets.has(style)) {
    const sheet = new page.defaultView!.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    sheets.set(style, sheet);
  }
  return sheets.get(style)!;
}
