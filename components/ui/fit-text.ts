/** A text shrinks to this size to keep a word whole, in CSS pixels, unless its `--_least-font` says otherwise. */
const LEAST_FONT = 12;
/** To save height, a text shrinks no further than this share of its size. */
const LEAST_SCALE_FOR_HEIGHT = 0.45;
const STEP = 0.95;

/** A letter of a script that has no italics or tight tracking, and needs taller lines. */
const UPRIGHT_LETTER = /[^\P{L}\p{scx=Latin}\p{scx=Greek}\p{scx=Cyrillic}\p{scx=Common}]/u;

const wordsOf = (text: HTMLElement): string =>
  (text instanceof HTMLSlotElement ? text.assignedNodes({ flatten: true }) : [text])
    .map((node) => node.textContent)
    .join('');

/**
 * Shrinks a text until its longest word fits its parent's width, and its lines fit its parent's `max-height`. One that
 * still does not fit gets the class `overlong`. Returns the share of its size that is left, or 0 if it is overlong.
 */
export function fitText(text: HTMLElement): number {
  const room = text.parentElement as HTMLElement;
  text.classList.toggle('upright', UPRIGHT_LETTER.test(wordsOf(text)));
  room.classList.remove('overlong');
  text.style.fontSize = '';
  const style = getComputedStyle(text);
  const full = parseFloat(style.fontSize);
  const least = Number(style.getPropertyValue('--_least-font')) || LEAST_FONT;
  const isTooWide = (): boolean => text.offsetWidth > room.clientWidth;
  const isTooTall = (): boolean => text.offsetHeight > room.clientHeight + 1;

  let size = full;
  while (size > least && (isTooWide() || (isTooTall() && size > full * LEAST_SCALE_FOR_HEIGHT))) {
    size = Math.max(least, size * Math.min(STEP, room.clientWidth / text.offsetWidth));
    text.style.fontSize = `${size / full}em`;
  }
  return room.classList.toggle('overlong', isTooWide() || isTooTall()) ? 0 : size / full;
}

/** Gives the class `crowded` to a row whose labels do not fit side by side. Its styles then lay it out another way. */
export function fitRow(row: HTMLElement): void {
  row.classList.toggle('crowded', row.scrollWidth > row.clientWidth + 1);
}
