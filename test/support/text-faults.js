// Finds text that breaks a toy's layout, from the rectangles of its words.

/** Text that is only for screen readers, that comes and goes over the jelly, or that is shortened on purpose. */
const PASSED_OVER = '.spoken, .font-gauge, .toast, .keys-hint, .gauge, style, [value="custom"]';
/** The boxes that a word must stay inside. */
const BOXES = 'button, .check, .status, .hint, .slider, .group, .readouts, .side, .card, .verdict, .fallback';
const CONTROLS = 'button, .check, summary, .status, .dial';
/** A word, which a line may end after but not inside. Chinese and Japanese may break after any character. */
const WORD = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]|[^\s\-/—\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]+/gu;

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
const isInside = (outer, inner) =>
  Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) <= 1;
const boxOf = (node) => node.getBoundingClientRect();

function isSeen(element) {
  const box = element.localName === 'slot' ? element.parentElement : element;
  return box.checkVisibility({ visibilityProperty: true, opacityProperty: false }) && !isClippedAway(box);
}
const isClippedAway = (element) => getComputedStyle(element).clipPath !== 'none';

/** The text nodes that show, each with the element of the shadow tree that holds it. */
function* textsIn(node, holder) {
  if (node.nodeType === Node.TEXT_NODE && node.data.trim() && isSeen(node.parentElement)) yield { node, holder };
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches(PASSED_OVER)) return;
  const children = node.localName === 'slot' ? node.assignedNodes({ flatten: true }) : node.childNodes;
  for (const child of children) yield* textsIn(child, node.getRootNode() instanceof ShadowRoot ? node : holder);
}

/** A font's box is taller than its letters, by an amount that differs from font to font. This keeps the middle. */
function inkOf({ left, right, top, bottom }, fontSize) {
  const middle = (top + bottom) / 2;
  return { left, right, top: middle - fontSize * 0.36, bottom: middle + fontSize * 0.36 };
}

/** Cuts a box down to what its card shows, if that card scrolls. */
function scrolled(box, element) {
  let { top, bottom } = box;
  for (let card = element.parentElement; card; card = card.parentElement) {
    if (getComputedStyle(card).overflowY !== 'auto' || card.matches('.masthead *')) continue;
    [top, bottom] = [top, bottom].map((y) => Math.min(Math.max(y, boxOf(card).top), boxOf(card).bottom));
  }
  return { left: box.left, right: box.right, top, bottom };
}

/** One range serves for all, since each one alive slows every change to the page. */
const range = new Range();

function wordsOf(toy) {
  return [...textsIn(toy.shadowRoot.querySelector('.frame'))].flatMap(({ node, holder }) => {
    const fontSize = parseFloat(getComputedStyle(node.parentElement).fontSize);
    return [...node.data.matchAll(WORD)].map(({ 0: text, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0.5);
      const isSplit = lines.some(({ top }) => Math.abs(top - lines[0].top) > fontSize / 2);
      const ink = inkOf(boxOf(range), fontSize);
      return { text, node, holder, isSplit, ink, seen: scrolled(ink, holder) };
    });
  });
}

/** Whether the jelly lies under a box, or within a few pixels of it. */
function coversJelly(toy, { left, right, top, bottom }) {
  const origin = boxOf(toy);
  return [left - 6, (left + right) / 2, right + 6].some((x) =>
    [top - 6, bottom + 6].some((y) => toy.pick(x - origin.left, y - origin.top) !== null),
  );
}

/** In a wide study or cake, short titles stand in an upper corner of the free room, clear of the jelly itself. */
const hasTitlesInCorner = (toy) =>
  toy.localName !== 'jelly-press' &&
  toy.offsetWidth >= 860 &&
  toy.shadowRoot.querySelector('.controls-full.frame:not(.cramped, .banner)') !== null;

function isInRoundButton({ left, right, top, bottom }, button) {
  const { x, y, width } = boxOf(button);
  const radius = width / 2;
  return [left, right].every((a) => [top, bottom].every((b) => Math.hypot(a - x - radius, b - y - radius) <= radius));
}

/** Lists, in words, each way in which the toy's text is split, cut off, out of its box or on top of something. */
export function textFaults(toy) {
  const root = toy.shadowRoot;
  const free = boxOf(root.querySelector('.free'));
  const words = wordsOf(toy);
  const controls = [...root.querySelectorAll(CONTROLS)]
    .filter((each) => isSeen(each) && !each.matches('.hold'))
    .map((element) => ({ element, seen: scrolled(boxOf(element), element) }));
  const nameOf = ({ element }) => element.textContent.trim() || element.ariaLabel;
  const faults = [];

  for (const { text, node, holder, isSplit, ink, seen } of words) {
    const fault = (what) => faults.push(`“${text}” ${what}`);
    if (isSplit) fault('is split');
    if (!isInside(boxOf(toy), seen)) fault('leaves the element');
    for (let box = holder.closest(BOXES); box; box = box.parentElement.closest(BOXES))
      if (!isInside(boxOf(box), getComputedStyle(box).overflowY === 'auto' || box.matches('.side') ? seen : ink))
        fault(`leaves .${box.className || box.localName}`);
    if (holder.closest('.hold') && !isInRoundButton(ink, holder.closest('.hold'))) fault('leaves the round button');
    if (holder.closest('.cramped .overlong')) fault('is cut off');
    // The verdict is meant to land on the machine.
    if (holder.closest('.verdict')) continue;
    const word = words.find(
      (other) => overlap(seen, other.seen) && other.node !== node && !other.holder.closest('.verdict'),
    );
    if (word) fault(`is on “${word.text}”`);
    const control = controls.find((other) => overlap(seen, other.seen) && !other.element.contains(holder));
    if (control) fault(`is on the control “${nameOf(control)}”`);
    if (holder.closest('.status, .free, button')) continue;
    const isInCorner = holder.closest('.masthead') && hasTitlesInCorner(toy);
    if (isInCorner ? coversJelly(toy, seen) : overlap(seen, free)) fault('is over the jelly');
  }
  for (const control of controls) {
    const target = parseFloat(getComputedStyle(control.element).getPropertyValue('--_target'));
    if (control.element.matches('button') && boxOf(control.element).width < target - 0.5)
      faults.push(`The control “${nameOf(control)}” is narrower than a finger`);
    if (!isInside(boxOf(toy), control.seen)) faults.push(`The control “${nameOf(control)}” leaves the element`);
    const other = controls.find((each) => each !== control && overlap(each.seen, control.seen));
    if (other) faults.push(`The control “${nameOf(control)}” is on “${nameOf(other)}”`);
  }
  if (words.length === 0 && controls.length === 0) faults.push('Nothing shows');
  if (free.height < 80 || free.width < 200) faults.push(`The jelly has only ${free.width} × ${free.height} px`);
  return faults;
}
