import { cssFontOf, withTrueWeights, type WordFont } from './word-font.ts';

const MEASURED_PIXELS = 200;

/**
 * Reports when the words would now be drawn in a different font from the one that they were cast in, because a web font
 * has loaded late or the page has named another font or weight.
 */
export class FontWatch {
  /** A hidden copy of the words in the display font. Its box changes size when the font changes. */
  private readonly gauge = document.createElement('div');
  private readonly observer = new ResizeObserver(() => setTimeout(() => this.check()));
  /** The measurements of the words as they were cast. */
  private drawn: string | null = null;

  constructor(
    private readonly frame: Element,
    private readonly changed: () => void,
  ) {
    const box = Object.assign(document.createElement('div'), { className: 'font-gauge' });
    this.observer.observe(frame.appendChild(box).appendChild(this.gauge));
    this.gauge.addEventListener('transitionend', () => this.check());
  }

  get font(): WordFont {
    const style = getComputedStyle(this.gauge);
    const isSet = CSS.supports('font-weight', style.getPropertyValue('--jelly-font-weight'));
    return {
      family: style.fontFamily,
      weight: isSet ? Number(style.fontWeight) : undefined,
      isChosen: style.getPropertyValue('--jelly-font-display') !== '',
      holder: this.frame,
    };
  }

  /** Starts watching words that have just been drawn. Null stops watching. */
  follow(words: string | null): void {
    this.gauge.textContent = words;
    this.drawn = words === null ? null : this.measure();
  }

  /** A monospaced font is as wide in every weight, so the ink is measured too. */
  private measure(): string {
    const { font } = this;
    const box = withTrueWeights(font, (context): TextMetrics => {
      context.font = cssFontOf(font, MEASURED_PIXELS);
      return context.measureText(this.gauge.textContent);
    });
    return [box.width, box.actualBoundingBoxLeft, box.actualBoundingBoxRight, box.actualBoundingBoxAscent].join();
  }

  private check(): void {
    if (this.drawn !== null && this.gauge.isConnected && this.measure() !== this.drawn) this.changed();
  }
}
