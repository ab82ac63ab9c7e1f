import type { ReactiveController, ReactiveElement } from 'lit';

const withoutSeparators = (name: string): string => name.replaceAll(/[\W_]/g, '');

function attributeMistakes(element: ReactiveElement): string[] {
  const { observedAttributes } = element.constructor as typeof ReactiveElement;
  return element.getAttributeNames().flatMap((name): string[] => {
    if (name === 'width' || name === 'height') return [`${name} has no effect. Use CSS: style="${name}: 600px".`];
    const meant = observedAttributes.find((known) => withoutSeparators(known) === withoutSeparators(name));
    return meant && meant !== name ? [`${name} has no effect. It is spelt ${meant}.`] : [];
  });
}

/** HTML ignores the slash in `<tag />`, so the element runs to the end of its parent and hides all that follows. */
function closingMistakes({ nextSibling, children, localName }: Element): string[] {
  const isUnclosed = !nextSibling && [...children].some((child) => !child.slot && child.textContent.trim() !== '');
  return isUnclosed
    ? [`the content inside it is hidden. If the tag ends in "/>", close it with </${localName}> instead.`]
    : [];
}

/** Warns, once the page is parsed, of mistakes in the element's tag that HTML passes over in silence. */
export class MarkupCheckController implements ReactiveController {
  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.host.hasUpdated) return;
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', this.warn, { once: true });
    else this.warn();
  }

  private readonly warn = (): void => {
    const { host } = this;
    for (const mistake of [...attributeMistakes(host), ...closingMistakes(host)])
      console.warn(`<${host.localName}>: ${mistake}`);
  };
}
