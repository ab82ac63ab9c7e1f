const STEP = 0.94;

/** Lowers an element's `--fit` from 1 until its content no longer overflows it, but not below `least`. */
function shrink(element: HTMLElement | null, least: number): void {
  if (!element) return;
  const overflows = (): boolean =>
    element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
  // While it is measured, a long word may not break, so that it shrinks first.
  element.classList.add('measuring');
  let fit = 1;
  element.style.setProperty('--fit', '1');
  while (fit > least && overflows()) element.style.setProperty('--fit', String((fit = Math.max(fit * STEP, least))));
  element.classList.remove('measuring');
}

/** Sets the name and the message as large as their room allows. A message that is still too long scrolls. */
export function fitWords(card: Element): void {
  shrink(card.querySelector('.name'), 0.36);
  shrink(card.querySelector('.note'), 0.7);
}
