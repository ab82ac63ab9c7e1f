import { localeFileOf } from '../files.ts';
import { type Design, languageOf } from './design.ts';
import { frameHeightOf } from './frame-height.ts';
import { formatOf, partsOf } from './snippets.ts';
import { previewAddressOf } from './source.ts';

export type ToyElement = HTMLElementTagNameMap[Design['toy']['tag']];

const loadedLanguages = new Set(['en']);

function loadLanguage(design: Design): void {
  const language = languageOf(design);
  if (loadedLanguages.has(language)) return;
  loadedLanguages.add(language);
  document.head.append(Object.assign(document.createElement('script'), { src: localeFileOf(language) }));
}

/** Gives the live element for a design. The last one is changed in place, so that a new colour keeps the jelly. */
export function previewOf(design: Design, last: ToyElement | null): ToyElement {
  const toy = last?.localName === design.toy.tag ? last : document.createElement(design.toy.tag);
  const { attributes, styles, slots } = partsOf(design);
  const wanted = new Map(attributes.map(([name, value]) => [name, value === true ? '' : value]));
  if (wanted.has('src')) wanted.set('src', previewAddressOf(design));
  loadLanguage(design);
  for (const name of toy.getAttributeNames()) if (!wanted.has(name)) toy.removeAttribute(name);
  for (const [name, value] of wanted) if (toy.getAttribute(name) !== value) toy.setAttribute(name, value);
  for (const [name, value] of styles) toy.style.setProperty(name, value);
  if (formatOf(design) === 'iframe') toy.style.height = `${frameHeightOf(design)}px`;
  toy.replaceChildren(
    ...slots.map(([slot, textContent]) => Object.assign(document.createElement('span'), { slot, textContent })),
  );
  return toy;
}

/** The slots whose words the toy leaves out, as it does with few controls or little height. */
export const hiddenSlotsOf = (toy: HTMLElement): string[] =>
  [...toy.children]
    .filter((child) => child.slot !== 'wish' && child.getClientRects().length === 0)
    .map(({ slot }) => slot);

/** The middle of the jelly, in pixels from the toy's top. It is null until there is one. */
function middleOfJelly(toy: ToyElement): number | null {
  const pieces = toy.getPieces();
  if (pieces.length === 0) return null;
  // A jelly is dropped in, so this goes by its size and not by where it is now.
  const height = Math.max(...pieces.map(({ min, max }) => max[1] - min[1]));
  const [x, , z] = pieces[pieces.length >> 1].center;
  return toy.project([x, height / 2, z])?.y ?? null;
}

/** A phone shows the preview through a small window. This moves the window to the words being typed, or to the jelly. */
export function aimWindow(toy: ToyElement, fieldName: string | null | undefined): void {
  const opening = toy.parentElement;
  const isTitle = fieldName === 'heading' || fieldName === 'caption';
  const middle = isTitle ? 0 : middleOfJelly(toy);
  if (opening && middle !== null) opening.scrollTop = middle - opening.clientHeight / 2;
}
