import { readableContext } from '../../base/canvas-2d.ts';

/**
 * Tells when words would come out in another font than they were cast in: a late one has loaded, or the page has named
 * another.
 */
export class FontWatch {
  /** Hidden words in the display font, whose box changes with it. */
  private readonly gauge = Object.assign(document.createElement('span'), { className: 'font-gauge' });
  private readonly observer = new ResizeObserver(() => setTimeout(() => this.check()));
  private width: number | null = null;

  constructor(
    frame: Element,
    private readonly changed: () => void,
  ) {
    this.observer.observe(frame.appendChild(this.gauge));
  }

  get family(): string {
    return getComputedStyle(this.gauge).fontFamily;
  }

  /** Call as soon as the words are drawn, and with null when there are none. */
  follow(words: string | null): void {
    this.gauge.textContent = words;
    this.width = words === null ? null : this.measure();
  }

  private measure(): number {
    return Object.assign(readableContext(1, 1), { font: `800 100px ${this.family}` }).measureText(
      this.gauge.textContent,
    ).width;
  }

  private check(): void {
    if (this.width !== null && this.gauge.isConnected && this.measure() !== this.width) this.changed();
  }
}
