import type { ReactiveController, ReactiveElement } from 'lit';
import { toLinear } from '../../src/math/colour.ts';
import type { Triple } from '../../src/math/space.ts';

const PAPER: Triple = [226, 223, 218];
const PAPER_CSS = `rgb(${PAPER.join(', ')})`;
/** Below this luminance, light ink has more contrast than dark. */
const DARK_LUMINANCE = 0.18;

/** Lets the browser turn any CSS colour into sRGB. A see-through one lies on the default paper. */
function toSrgb(css: string): Triple {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  for (const colour of [PAPER_CSS, css]) {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return [red, green, blue];
}

/** Where the backdrop is no colour of its own, the probe has the ink's. The ink follows the backdrop, so that would never settle. */
function colourOf(probe: Element): string {
  const style = getComputedStyle(probe);
  const written = style.getPropertyValue('--_backdrop');
  return CSS.supports('color', written) && !/currentcolor/i.test(written) ? style.color : PAPER_CSS;
}

/** Follows `--jelly-backdrop`, even at rest: a hidden probe has a transition on it, whose end reports the change. */
export class BackdropController implements ReactiveController {
  colour: Triple = PAPER;
  private css = PAPER_CSS;

  constructor(
    private readonly host: ReactiveElement,
    private readonly changed: () => void,
  ) {
    host.addController(this);
  }

  get isDark(): boolean {
    const [red, green, blue] = toLinear(this.colour);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue < DARK_LUMINANCE;
  }

  hostConnected(): void {
    this.host.renderRoot.addEventListener('transitionend', this.read);
    void this.host.updateComplete.then(this.read);
  }

  hostDisconnected(): void {
    this.host.renderRoot.removeEventListener('transitionend', this.read);
  }

  readonly read = (): void => {
    const probe = this.host.renderRoot.querySelector('.backdrop-probe');
    const css = probe?.isConnected && colourOf(probe);
    if (!css || css === this.css) return;
    this.css = css;
    this.colour = toSrgb(css);
    this.host.requestUpdate();
    this.changed();
  };
}
