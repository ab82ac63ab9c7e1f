// Ways to look at any toy's interface, whichever parts it shows.
import { expect } from 'chai';
import { find } from './stage.js';
import { frames } from './waiting.js';

/** What shows for each part of `ui` that a toy has. */
const COMMON = {
  heading: '.heading',
  caption: '.caption',
  hint: '[part="hint"]',
  status: '[part="status"]',
  share: '.share',
};
export const PARTS = {
  'jelly-study': {
    ...COMMON,
    tools: '.segmented',
    settings: '[part="panel"]',
    readouts: '[part="readouts"]',
    notes: '[part="notes"]',
    reset: '.ends button:not(.sound, .opener, .share)',
  },
  'jelly-press': {
    ...COMMON,
    tools: '.dial',
    settings: '[part="panel"]',
    readouts: '[part="readouts"]',
    reset: '.ends button:not(.sound, .share)',
    sound: '.sound',
  },
  'jelly-cake': {
    ...COMMON,
    tools: '.tiles',
    settings: '[part="panel"]',
    reset: '.ends button:not(.sound, .opener, .share)',
    sound: '.sound',
  },
};

export const TAGS = Object.keys(PARTS);

export const shown = (toy, selector) =>
  [...toy.shadowRoot.querySelectorAll(selector)].filter((each) => each.checkVisibility());

export const shownParts = (toy) =>
  Object.entries(PARTS[toy.localName]).flatMap(([name, selector]) => (shown(toy, selector).length > 0 ? [name] : []));

/** Changes some properties, and waits until the toy has measured itself and rendered for that size. */
export async function arrange(toy, properties) {
  Object.assign(toy, properties);
  await toy.advance(0);
  await toy.updateComplete;
  await frames(1);
}

/** The box of what can be seen of a node, which may be in a card that scrolls. */
function boxOf(node) {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  const card = (node.closest('.side') ?? node).getBoundingClientRect();
  const clipped = (y) => Math.min(Math.max(y, card.top), card.bottom);
  return { left, right, top: clipped(top), bottom: clipped(bottom) };
}

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
const overhang = (outer, inner) =>
  Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom);

/** The longest stretch of the toy, along one axis, that none of the boxes covers. */
function widestGap(outer, boxes, start, end) {
  let reached = outer[start];
  let widest = 0;
  for (const box of boxes.toSorted((a, b) => a[start] - b[start])) {
    widest = Math.max(widest, box[start] - reached);
    reached = Math.max(reached, box[end]);
  }
  return Math.max(widest, outer[end] - reached);
}

/** The widest margin that the layout has, at 1440 px. */
const MARGIN = 40;

/** Nothing overlaps, spills or is cut off, no band is left empty, and the jelly is in the room that is free. */
export function expectTidy(toy, label) {
  expect(toy.status, label).to.equal('live');
  const outer = toy.getBoundingClientRect();
  const free = find(toy, '.free');
  const blocks = [free, ...shown(toy, [...Object.values(PARTS[toy.localName]), '.raise', '.opener'].join())];
  const buttons = shown(toy, 'button, .check, summary');
  const names = (nodes) => nodes.map((node) => node.className || node.getAttribute('part') || node.value);
  for (const group of [blocks, buttons]) {
    const boxes = group.map(boxOf);
    const overlapping = group.filter((_, a) => boxes.some((box, b) => a !== b && overlap(boxes[a], box)));
    expect(names(overlapping), `${label}: overlapping`).to.deep.equal([]);
    expect(names(group.filter((_, a) => overhang(outer, boxes[a]) > 1)), `${label}: outside`).to.deep.equal([]);
  }
  const spilling = shown(toy, '.heading, .caption, .side, .chips button').filter(
    ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1,
  );
  expect(names(spilling), `${label}: spilling`).to.deep.equal([]);
  expect(widestGap(outer, blocks.map(boxOf), 'top', 'bottom'), `${label}: empty rows`).to.be.below(MARGIN);
  expect(widestGap(outer, blocks.map(boxOf), 'left', 'right'), `${label}: empty columns`).to.be.below(MARGIN);
  const { x, y } = toy.project(toy.getPieces()[0].center);
  const spot = { left: outer.left + x, right: outer.left + x, top: outer.top + y, bottom: outer.top + y };
  expect(overhang(boxOf(free), spot), `${label}: the jelly’s distance out of the free room`).to.be.below(-10);
}
