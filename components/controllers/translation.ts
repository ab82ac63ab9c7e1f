import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * Keeps words and figures changing on a translated page. A translator swaps each text node for `<font>` elements, and
 * Lit then writes new text to the first one's `data`, where it does not show. Such text gets a text node again, which
 * the translator translates afresh. Text that has not changed keeps its translation.
 */
export class TranslationController implements ReactiveController {
  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdated(): void {
    for (const font of this.host.renderRoot.querySelectorAll('font')) {
      if (!('data' in font)) continue;
      // Each sentence may have an element of its own. A blank one is the template's white space.
      while (font.nextSibling?.nodeName === 'FONT' && font.nextSibling.textContent?.trim()) font.nextSibling.remove();
      font.replaceWith(String(font.data));
    }
  }
}
