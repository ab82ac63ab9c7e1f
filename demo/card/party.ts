import type { JellyCake } from '../../components/cake/index.ts';

/** After this many presses that put nothing out, the card offers a button that needs no holding. */
const FAILED_PRESSES = 2;
/** The cake's keys for cinema, the lights and pause. A card has no control that would undo them. */
const UNWANTED_KEYS = ['c', 'o', ' '];
/** A slice is cut facing the viewer, where it hides its own cuts. From a little to the side, it shows. */
const SLICE_VIEW = '-24deg';

/** Leads the recipient from the lit cake through the wish to the slice, and sets the cake's lights and tool to suit. */
export class Party {
  hasWished = false;
  /** Whether a breath has ended with only some of the candles out. */
  isAlmostOut = false;
  slices: 'none' | 'some' | 'all' = 'none';
  private failedPresses = 0;

  constructor(
    private readonly cake: JellyCake,
    private readonly changed: () => void,
  ) {
    cake.addEventListener('jelly-candles', ({ detail: { lit, total } }): void => {
      if (lit === 0 || lit === total) this.setWished(lit === 0);
    });
    cake.addEventListener('jelly-reset', (): void => {
      this.slices = 'none';
      cake.cameraOrbit = '';
      this.setWished(false);
    });
    cake.addEventListener('jelly-cut', ({ detail: { added } }): void => {
      if (added.length > 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches) cake.cameraOrbit = SLICE_VIEW;
    });
    // A cake that starts late, or starts again on a new device, comes with its candles lit.
    cake.addEventListener('jelly-ready', (): void => {
      this.slices = 'none';
      if (this.hasWished) cake.blow();
      changed();
    });
    cake.addEventListener('jelly-error', changed);
    cake.addEventListener('jelly-cut-rejected', ({ detail: { reason } }): void => {
      if (reason === 'too-many') this.slices = 'all';
      changed();
    });
    addEventListener('pointerup', (event) => event.target === cake && this.onBreathEnd(), { capture: true });
    addEventListener('keydown', (event) => this.onKeyDown(event), { capture: true });
    this.setScene();
  }

  get offersBlowButton(): boolean {
    return this.failedPresses >= FAILED_PRESSES;
  }

  blow(): void {
    this.cake.blow();
  }

  /** Goes straight to the message, whether or not the cake is ready. */
  skipToWish(): void {
    if (this.hasWished) return;
    this.blow();
    this.setWished(true);
  }

  cut(): void {
    if (this.slices === 'all') return;
    this.slices = 'some';
    this.cake.wedge();
    this.changed();
  }

  /** Brings a whole cake, lit. */
  relight(): void {
    this.cake.reset();
    this.cake.resetView();
    this.setWished(false);
  }

  private setWished(hasWished: boolean): void {
    this.hasWished = hasWished;
    this.isAlmostOut = false;
    this.failedPresses = 0;
    this.setScene();
    this.changed();
  }

  private setScene(): void {
    const tool = this.hasWished ? 'hand' : 'blow';
    Object.assign(this.cake, { lightsOff: !this.hasWished, tools: tool, tool });
  }

  private onBreathEnd(): void {
    const { cake } = this;
    if (this.hasWished || cake.status !== 'live') return;
    this.isAlmostOut = cake.getState().candlesLit < candleCount(cake);
    this.failedPresses++;
    this.changed();
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (UNWANTED_KEYS.includes(event.key.toLowerCase())) event.stopPropagation();
    if (event.composedPath()[0] instanceof HTMLButtonElement) return;
    // On the stage, Enter is the cake's own: it blows for as long as it is held.
    const blows = event.key === ' ' || (event.key === 'Enter' && event.target !== this.cake);
    if (blows && !event.repeat && !this.hasWished) this.blow();
  }
}

export const candleCount = ({ age, candles }: JellyCake): number => (age === null ? candles : String(age).length);
