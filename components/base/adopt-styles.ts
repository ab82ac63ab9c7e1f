import type { CSSResult, ReactiveElement } from 'lit';

/** Gives an element new style sheets. A sheet belongs to one document, so a move to another window needs them. */
export function readoptStyles(element: ReactiveElement): void {
  const view = element.ownerDocument.defaultView;
  if (!view || !element.shadowRoot) return;
  const styles = (element.constructor as typeof ReactiveElement).elementStyles as CSSResult[];
  element.shadowRoot.adoptedStyleSheets = styles.map(({ cssText }): CSSStyleSheet => {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(cssText);
    return sheet;
  });
}
