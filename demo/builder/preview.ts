import type { Design } from './design.ts';
import { partsOf } from './snippets.ts';
import { previewAddressOf } from './source.ts';

/** Gives the live element for a design. The last one is changed in place, so that a new colour keeps the jelly. */
export function previewOf(design: Design, last: HTMLElement | null): HTMLElement {
  const toy = last?.localName === design.toy.tag ? last : document.createElement(design.toy.tag);
  const { attributes, styles, slots } = partsOf(design);
  const wanted = new Map(attributes.map(([name, value]) => [name, value === true ? '' : value]));
  if (wanted.has('src')) wanted.set('src', previewAddressOf(wanted.get('src')!));
  for (const name of toy.getAttributeNames()) if (!wanted.has(name)) toy.removeAttribute(name);
  for (const [name, value] of wanted) if (toy.getAttribute(name) !== value) toy.setAttribute(name, value);
  for (const [name, value] of styles) toy.style.setProperty(name, value);
  toy.replaceChildren(
    ...slots.map(([slot, textContent]) => Object.assign(document.createElement('span'), { slot, textContent })),
  );
  return toy;
}
