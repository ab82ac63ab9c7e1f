import type { ReactiveController, ReactiveElement } from 'lit';
import type { InterfaceSettings } from '../ui/parts.ts';

type Host = ReactiveElement & InterfaceSettings;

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

/** A list in `ui` names what it shows, but `controls` hides an author's words without saying so. */
function hiddenSlotMistake({ ui, controls, children }: Host): string | null {
  if (ui !== null || controls === 'full') return null;
  const slots = ['heading', 'caption', 'notes'].filter((name) => [...children].some(({ slot }) => slot === name));
  return slots.length > 0
    ? `controls="${controls}" hides the slotted ${slots.join(' and ')}. Use ui="${slots.join(' ')}" instead.`
    : null;
}

/** Warns, once the page is parsed, of mistakes in the element's tag that HTML passes over in silence. */
export class MarkupCheckController implements ReactiveController {
  private hasWarnedOfSlots = false;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.host.hasUpdated) this.checkSlots();
    else if (document.readyState === 'loading')
      document.addEventListener('DOMContentLoaded', this.checkAll, { once: true });
    else this.checkAll();
  }

  private readonly checkAll = (): void => {
    const { host } = this;
    for (const mistake of [...attributeMistakes(host), ...closingMistakes(host)]) this.warn(mistake);
    this.checkSlots();
  };

  /** This runs after every update, since a script may change `controls`. */
  private checkSlots(): void {
    const mistake = this.hasWarnedOfSlots ? null : hiddenSlotMistake(this.host);
    if (!mistake) return;
    this.hasWarnedOfSlots = true;
    this.warn(mistake);
  }

  private warn(mistake: string): void {
    console.warn(`<${this.host.localName}>: ${mistake}`);
  }
}
