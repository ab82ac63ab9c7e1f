import type { ReactiveController, ReactiveElement } from 'lit';
import { fitRow, fitText } from '../ui/fit-text.ts';

/** A heading or a caption that must shrink below this share of its size leaves its corner for the whole width. */
const LEAST_SCALE_IN_CORNER = 0.55;

/**
 * Fits the interface to its words, where CSS alone cannot. Each `.fit` shrinks into its parent, each `.row` that
 * overflows becomes `.crowded`, and the frame gets the class `banner` if its masthead needs the whole width.
 */
export class FitController implements ReactiveController {
  /** Whether the words or the frame's classes have changed since the last `fit`. */
  isStale = true;
  private resizes: ResizeObserver | null = null;
  private slottedChanges: MutationObserver | null = null;
  /** The frame's words and classes at the last update. */
  private content = '';

  /** `changed` is called when the words, their font or their room may have changed. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly changed: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    // Measuring may resize the observed boxes, which inside the callback would raise an error on the page.
    this.resizes = new ResizeObserver(() => setTimeout(this.changed));
    this.slottedChanges = new MutationObserver(this.changed);
    this.slottedChanges.observe(this.host, { subtree: true, childList: true, characterData: true });
    if (this.host.hasUpdated) this.hostUpdated();
  }

  hostUpdated(): void {
    const [frame] = this.all('.frame');
    // Figures change many times a second, and their boxes leave room for that.
    const content = frame.className + frame.textContent.replaceAll(/[\p{N}.,٫]/gu, '');
    if (content === this.content || !this.host.isConnected) return;
    this.content = content;
    this.isStale = true;
    this.resizes?.disconnect();
    for (const box of this.all('.frame, .free, .fit, .status')) this.resizes?.observe(box);
    queueMicrotask(this.changed);
  }

  hostDisconnected(): void {
    this.resizes?.disconnect();
    this.slottedChanges?.disconnect();
    this.content = '';
  }

  fit(frame: HTMLElement): void {
    this.isStale = false;
    frame.style.setProperty('--_status-width', `${this.all('.status')[0]?.offsetWidth ?? 0}px`);
    const rows = this.all('.row');
    // A row is judged with the rows inside it in their first layout.
    for (const row of rows) row.classList.remove('crowded');
    rows.forEach(fitRow);
    frame.classList.remove('banner');
    const titles = this.all('.masthead .fit');
    if (Math.min(...titles.map(fitText)) < LEAST_SCALE_IN_CORNER) {
      frame.classList.add('banner');
      titles.forEach(fitText);
    }
    this.all('.fit:not(.masthead *)').forEach(fitText);
  }

  private all(selector: string): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll<HTMLElement>(selector)];
  }
}
