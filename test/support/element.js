import '../../components/index.ts';
import manifest from '../../custom-elements.json';
import { afterTest } from './stubs.js';
import { frames } from './waiting.js';

export * from './stage.js';

/** What the manifest says of an element. */
export const declared = (tag) =>
  manifest.modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);

document.documentElement.lang = 'en';
document.body.style.margin = '0';

const DEFAULTS = { clock: 'manual', quality: 'low', style: 'width: 400px; height: 300px', controls: 'none' };

/** Puts a node on the page for the current test. */
export function place(node, parent = document.body) {
  parent.append(node);
  afterTest(() => node.remove());
  return node;
}

export const spacer = (height) => place(Object.assign(document.createElement('div'), { style: `height: ${height}px` }));

/** A small study, or another `tag`, under the manual clock and not yet on the page. A null attribute is left out. */
export function create({ tag = 'jelly-study', ...attributes } = {}) {
  const study = document.createElement(tag);
  for (const [name, value] of Object.entries({ ...DEFAULTS, ...attributes }))
    if (value !== null) study.setAttribute(name, value);
  return study;
}

/** A study on the page, live or showing its card. */
export async function mount(attributes, parent) {
  const study = place(create(attributes), parent);
  await study.ready;
  await frames();
  return study;
}

/** A study whose slice has landed. */
export async function mountLanded(attributes, parent) {
  const study = await mount(attributes, parent);
  await study.advance(1.5);
  return study;
}

/** The attributes for the whole interface, at the width of an article and its natural height. */
export const FULL = { controls: null, style: 'width: 700px' };
