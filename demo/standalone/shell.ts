// Turns an element into a page of its own, which takes settings from its address and keys from anywhere.
import type { ReactiveElement } from 'lit';
import { connect } from '../../components/page/device.ts';
import { OFFERS_WEBGL2 } from '../../components/ui/webgl2-offer.ts';
import { languageApplier } from './page-language.ts';

/** Short names for attributes. */
type Aliases = ReadonlyMap<string, string>;

const AWAITS_COLOUR = /(=|[?&]colors=[^&]*([,;|+]|%20|%2C))$/i;
const STARTS_WITH_COLOUR = /^#[\da-f]+([&,;|+]|%20|%2C|$)/i;

/** Reads the parameters of the query and of the fragment. Where both have one, the fragment's wins. */
export function addressParameters(): Map<string, string> {
  // In `?color=#f08` and `?colors=red,#f90`, a colour has started the fragment.
  const parts =
    AWAITS_COLOUR.test(location.search) && STARTS_WITH_COLOUR.test(location.hash)
      ? [location.search + location.hash]
      : [location.search, location.hash.slice(1)];
  const pairs = parts.flatMap((part) => [...new URLSearchParams(part)]);
  return new Map(pairs.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

function applyColour(name: string, value: string): void {
  // A # would start the fragment, so people leave it out.
  const colour = [value, `#${value.trim()}`].find((each) => CSS.supports('color', each));
  if (colour) document.documentElement.style.setProperty(`--jelly-${name}`, colour);
  else console.warn(`Cannot use ${name} "${value}". It accepts a CSS colour.`);
}

function applyFontWeight(value: string): void {
  if (CSS.supports('font-weight', value)) document.documentElement.style.setProperty('--jelly-font-weight', value);
  else console.warn(`Cannot use font-weight "${value}". It accepts a number from 1 to 1000, "normal" or "bold".`);
}

function applySlot(element: HTMLElement, slot: string, text: string): void {
  element.querySelector(`[slot="${slot}"]`)?.remove();
  element.append(Object.assign(document.createElement('span'), { slot, textContent: text }));
}

/**
 * Gives a function that applies the address to the element, and takes back the attributes that are no longer in it.
 * Only the element's own attributes are taken, so that an address can never set `style` or an event handler.
 */
function addressApplier(element: HTMLElement, aliases: Aliases): () => void {
  const { observedAttributes } = element.constructor as unknown as { observedAttributes: string[] };
  /** The page's own value of each attribute that an address has set. */
  const originals = new Map<string, string | null>();
  const applyLanguage = languageApplier(element);
  return (): void => {
    const wanted = new Map([...addressParameters()].map(([name, value]) => [aliases.get(name) ?? name, value]));
    for (const [name, original] of originals) {
      if (wanted.has(name)) continue;
      if (original === null) element.removeAttribute(name);
      else element.setAttribute(name, original);
    }
    for (const [name, value] of wanted) {
      if (['backdrop', 'ink', 'accent'].includes(name)) applyColour(name, value);
      else if (name === 'font-weight') applyFontWeight(value);
      else if (['heading', 'caption', 'wish'].includes(name)) applySlot(element, name, value);
      else if (observedAttributes.includes(name)) {
        if (!originals.has(name)) originals.set(name, element.getAttribute(name));
        element.setAttribute(name, value);
      }
    }
    applyLanguage(wanted.get('lang'));
  };
}

/** Hands a key pressed with nothing focused to the stage. */
function forwardKeys(element: HTMLElement): void {
  addEventListener('keydown', (event): void => {
    const stage = element.shadowRoot?.querySelector<HTMLElement>('[part="stage"]');
    if (!stage || event.composedPath().includes(element)) return;
    const copy = new KeyboardEvent(event.type, event);
    if (stage.dispatchEvent(copy)) return;
    event.preventDefault();
    stage.focus({ preventScroll: true, focusVisible: false });
  });
}

/** Once WebGPU has failed, finds out whether WebGL2 works, and has the card offer it if so. */
function offerWebGl2(element: ReactiveElement): void {
  const offer = (): void => {
    OFFERS_WEBGL2.add(element);
    element.requestUpdate();
  };
  element.addEventListener('jelly-error', (): void => {
    if (element.getAttribute('renderer') === 'webgpu') connect('webgl2').then(offer, (): void => {});
  });
}

export function fillPage(element: ReactiveElement, aliases: Aliases = new Map()): void {
  const isTop = window.self === window.top;
  document.documentElement.classList.toggle('top', isTop);
  if (isTop) element.setAttribute('gestures', 'greedy');
  // In a frame the page is an embed, which takes whichever graphics API its reader has.
  else element.removeAttribute('renderer');
  offerWebGl2(element);
  const applyAddress = addressApplier(element, aliases);
  applyAddress();
  addEventListener('hashchange', applyAddress);
  forwardKeys(element);
}
