import { readableContext } from '../../base/canvas-2d.ts';

/**
 * Reports when the words would now be drawn in a different font from the one that they were cast in, because a web font
 * has loaded late or the page has named another.
 */
export class FontWatch {
  /** A hidden copy of the words in the display font. Its box changes size when the font changes. */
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

  /** Starts watching words that have just been drawn. Null stops watching. */
  follow(words: string | null): void {
    this.gauge.textContent = words;
    this.width = words === null ? null : this.measure();
  }

  private measure(): number {
    const context = readableContext(1, 1);
    context.font = `800 100px ${this.family}`;
    return context.measureText(this.gauge.textContent).width;
  }

  private check(): void {
    if (this.width !== null && this.gauge.isConnected && this.measure() !== this.width) this.changed();
  }
}
