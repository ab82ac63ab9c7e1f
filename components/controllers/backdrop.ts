import type { ReactiveController, ReactiveElement } from 'lit';
import { toLinear } from '../../src/math/colour.ts';
import type { Triple } from '../../src/math/space.ts';
import type { Backdrop } from '../../src/render/backdrop.ts';
import { toSrgb } from '../base/canvas-2d.ts';

/** Below this luminance, light ink has more contrast than dark. */
const DARK_LUMINANCE = 0.18;

/** Stands in for a page that is only known to be dark, because its text is light. */
const DARK_PAGE: Triple = [24, 22, 28];

function isDarkColour(colour: Triple): boolean {
  const [red, green, blue] = toLinear(colour);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < DARK_LUMINANCE;
}

/** Whether a CSS colour hides nothing of what is under it. */
const isClear = (colour: string): boolean =>
  Math.max(...toSrgb(['black', colour])) === 0 && Math.min(...toSrgb(['white', colour])) === 255;

/**
 * Reads the colour that the author asked for. If that is invalid or `currentcolor`, the probe has the ink's colour,
 * which itself follows the backdrop and so would never settle. The element's default backdrop is used then.
 */
function askedColour(probe: Element): string {
  const style = getComputedStyle(probe);
  const written = style.getPropertyValue('--_asked');
  return CSS.supports('color', written) && !/currentcolor/i.test(written)
    ? style.color
    : style.getPropertyValue('--_own-backdrop');
}

/** Lists the styles whose backgrounds show through a translucent backdrop, from the page's root inward. */
function stylesBehind(element: Element | null | undefined): CSSStyleDeclaration[] {
  if (!element) return [];
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot).host;
  return [...stylesBehind(parent), getComputedStyle(element)];
}

/** A gradient or a photograph has no colour to read, but the page's author has chosen text that shows on it. */
function guessPage(background: Triple, ink: string, behind: readonly CSSStyleDeclaration[]): Triple {
  if (!isDarkColour(toSrgb([ink]))) return isDarkColour(background) ? background : DARK_PAGE;
  const hasPicture = behind.some(({ backgroundImage }) => backgroundImage !== 'none');
  return hasPicture && isDarkColour(background) ? [255, 255, 255] : background;
}

/**
 * Follows `--jelly-backdrop` and the page's theme, even while nothing is drawn. CSS has no change event, so two hidden
 * elements have a short transition on their colours, and `transitionend` reports the change.
 */
export class BackdropController implements ReactiveController {
  /** The backdrop as it appears on the page, in sRGB from 0 to 255. */
  colour: Triple = [226, 223, 218];
  /** What the toy is drawn on. Over a transparent backdrop it is lit as on the element's own paper. */
  behindToy: Backdrop = { colour: this.colour, isTransparent: false };

  constructor(
    private readonly host: ReactiveElement,
    private readonly changed: () => void,
  ) {
    host.addController(this);
  }

  get isDark(): boolean {
    return isDarkColour(this.colour);
  }

  hostConnected(): void {
    this.host.renderRoot.addEventListener('transitionend', this.onTransitionEnd);
    void this.host.updateComplete.then(() => this.read());
  }

  hostDisconnected(): void {
    this.host.renderRoot.removeEventListener('transitionend', this.onTransitionEnd);
  }

  read(): void {
    const { host } = this;
    const [sizer, frame, probe] = host.renderRoot.querySelectorAll<HTMLElement>('.sizer, .frame, .backdrop-probe');
    if (!probe?.isConnected) return;
    const asked = askedColour(probe);
    const isTransparent = isClear(asked);
    const { borderTopColor: blankPage, color: pageInk } = getComputedStyle(sizer);
    const behind = stylesBehind(host);
    const background = toSrgb([blankPage, ...behind.map(({ backgroundColor }) => backgroundColor), asked]);
    const colour = isTransparent ? guessPage(background, pageInk, behind) : background;
    frame.style.setProperty('--_backdrop', `rgb(${colour.join()})`);
    const floor = isTransparent ? toSrgb([getComputedStyle(probe).getPropertyValue('--_own-backdrop')]) : colour;
    const { behindToy } = this;
    if (
      `${colour.join()} ${floor.join()}` === `${this.colour.join()} ${behindToy.colour.join()}` &&
      isTransparent === behindToy.isTransparent
    )
      return;
    this.colour = colour;
    this.behindToy = { colour: floor, isTransparent };
    host.requestUpdate();
    this.changed();
  }

  private readonly onTransitionEnd = ({ target }: Event): void => {
    if ((target as Element).matches('.sizer, .backdrop-probe')) this.read();
  };
}
