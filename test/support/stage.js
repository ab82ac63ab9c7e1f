// Ways to look at a study from outside, wherever the framing puts its jelly.
import { expect } from 'chai';
import { afterTest } from './stubs.js';

const EVENTS = [
  'ready',
  'error',
  'change',
  'grab',
  'release',
  'cut',
  'cut-rejected',
  'burst',
  'candles',
  'wish',
  'reset',
  'settle',
];

/** Long enough for the knife's whole choreography. */
export const CUT_SECONDS = 1.6;

export const find = (study, selector) => study.shadowRoot.querySelector(selector);
export const countOf = (study, selector) => study.shadowRoot.querySelectorAll(selector).length;
export const part = (study, name) => find(study, `[part~="${name}"]`);
export const textOf = (node) => node.textContent.replaceAll(/\s+/g, ' ').trim();

/** Compares the named properties, and on a failure prints them and not the whole element. */
export function expectProperties(element, expected) {
  expect(Object.fromEntries(Object.keys(expected).map((name) => [name, element[name]]))).to.deep.equal(expected);
}

/** The visible button or checkbox label with these words. */
export const control = (study, words) =>
  [...study.shadowRoot.querySelectorAll('button, .check, summary')].find(
    (each) => textOf(each) === words && each.checkVisibility(),
  );

export const toast = (study) =>
  part(study, 'toast').classList.contains('shown') ? textOf(part(study, 'toast')) : null;

/** A growing list of `[name, detail]`, for the named events or for all. */
export function record(target, ...names) {
  const heard = [];
  const listening = new AbortController();
  for (const name of names.length > 0 ? names : EVENTS) {
    target.addEventListener(`jelly-${name}`, ({ detail }) => heard.push([name, detail]), { signal: listening.signal });
  }
  afterTest(() => listening.abort());
  return heard;
}

export const namesOf = (heard) => heard.map(([name]) => name);

/** The screen point of the middle of a piece's top. */
export function onJelly(study, index = 0) {
  const { center, max } = study.getPieces()[index];
  return study.project([center[0], max[1], center[2]]);
}

/** A screen point on the stage, far from the jelly. */
export const onTable = (study) => ({ x: 12, y: Math.min(part(study, 'stage').offsetHeight, innerHeight) - 12 });

/** The two ends of a stroke from left to right, through the middle of the first piece. */
export function acrossJelly(study) {
  const { center, min, max } = study.getPieces()[0];
  return [min[0] - 0.1, max[0] + 0.1].map((x) => study.project([x, max[1], center[2]]));
}

export function cutAcross(study) {
  const [from, to] = acrossJelly(study);
  return study.cut(from.x, from.y, to.x, to.y);
}

/** Changes whenever the camera does. */
export const viewOf = (study) => [study.project([1, 0, 0]), study.project([0, 1, 1])];

/** The screen height of one world unit, which grows with the zoom. */
export const scaleOf = (study) => study.project([0, 0, 0]).y - study.project([0, 1, 0]).y;

/** The height of the first piece's highest point, which a twist raises. */
export const topOf = (study) => study.getPieces()[0].max[1];

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
