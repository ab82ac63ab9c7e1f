const STEP = 0.94;
/** The smallest that each may be set, as a share of its full size. */
const LEAST = { name: 0.36, note: 0.7 } as const;
/** The largest that the name is set beside a message that has too little room. */
const CROWDED_NAME = 0.46;

const overflows = ({ scrollWidth, scrollHeight, clientWidth, clientHeight }: Element): boolean =>
  scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;

/** Lowers an element's `--fit` from `most` until its content no longer overflows it, but not below `least`. */
function shrink(element: HTMLElement, least: number, most: number = 1): void {
  // While it is measured, a long word may not break, so that it shrinks first.
  element.classList.add('measuring');
  for (let fit = most; ; fit = Math.max(fit * STEP, least)) {
    element.style.setProperty('--fit', String(fit));
    if (fit === least || !overflows(element)) break;
  }
  element.classList.remove('measuring');
}

/** Sets the name and the message as large as their room allows. A message that is still too long scrolls. */
export function fitWords(card: Element): void {
  const name = card.querySelector('.name') as HTMLElement;
  const note = card.querySelector<HTMLElement>('.note');
  shrink(name, LEAST.name);
  if (!note) return;
  const { scrollTop } = note;
  shrink(note, LEAST.note);
  if (overflows(note)) shrink(name, LEAST.name, CROWDED_NAME);
  note.scrollTop = scrollTop;
}
