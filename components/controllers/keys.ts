import type { ReactiveController, ReactiveElement } from 'lit';
import { clamp } from '../../src/math/scalar.ts';
import type { Gesture } from './gesture.ts';
import type { SizeController } from './size.ts';

/** Actions by their key, in lower case. An action that returns false had nothing to do, and leaves the key alone. */
export type Shortcuts = Readonly<Record<string, () => boolean | void>>;

/** An element's own keys. */
export interface Keyboard {
  /**
   * How the arrows move the aim, at which Enter presses, while the stage has the focus. With `pieces`, left and right
   * step from piece to piece, and the aim is only free while Enter is held.
   */
  readonly aims: 'freely' | 'pieces';
  /** Gives the line that tells a sighted keyboard user how to work the current tool. */
  hint(): string;
  /** Gives the shortcuts that apply now. They only work while the toy is live. */
  shortcuts(): Shortcuts;
}

/** Makes the shortcuts 1, 2, 3 and so on, each of which chooses the option in that place. */
export const digitShortcuts = <Option>(options: readonly Option[], choose: (option: Option) => void): Shortcuts =>
  Object.fromEntries(options.map((option, index) => [index + 1, (): void => choose(option)]));

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** One press of an arrow moves the aim by this share of the free area's shorter side. */
const AIM_STEP = 0.04;
/** How far the aim may miss the jelly and still take it, in pixels. */
const AIM_TOLERANCE = 20;

/** Handles keys while the focus is inside the element. On the stage, arrows move an aim point and Enter presses. */
export class KeysController implements ReactiveController {
  /** The aim point. It shows from the first arrow or Enter until the focus leaves or a pointer takes over. */
  aim: { x: number; y: number } | null = null;
  /** Whether Enter is held on the stage. */
  isPressing = false;
  private readonly arrowsDown = new Set<string>();

  constructor(
    private readonly host: ReactiveElement,
    private readonly gesture: Gesture,
    private readonly size: SizeController,
    private readonly keyboard: () => Keyboard,
  ) {
    host.addController(this);
  }

  /** The line that says how to play by keyboard. */
  get hint(): string {
    return this.keyboard().hint();
  }

  hostConnected(): void {
    this.listen('addEventListener');
  }

  hostDisconnected(): void {
    this.listen('removeEventListener');
    this.onFocusOut();
  }

  /** It listens inside the shadow root, so that a move of focus between two of the controls is heard too. */
  private listen(method: 'addEventListener' | 'removeEventListener'): void {
    const root = this.host.renderRoot as HTMLElement;
    root[method]('keydown', this.onKeyDown as EventListener);
    root[method]('keyup', this.onKeyUp as EventListener);
    root[method]('focusin', this.onFocusIn);
    root[method]('focusout', this.onFocusOut);
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
    // Slotted content, such as the author's own text field, keeps its keys.
    if (target.getRootNode() !== this.host.renderRoot) return;
    const isOnStage = target.matches('.stage');
    if (event.key === 'Escape') return this.escape(event, target);
    if (event.key === ' ' && !isOnStage) return;
    const isHandled =
      (isOnStage && this.steer(event)) ||
      (event.repeat ? event.key === ' ' : this.runShortcut(event.key.toLowerCase()));
    if (isHandled) event.preventDefault();
  };

  private readonly onKeyUp = ({ key }: KeyboardEvent): void => {
    this.arrowsDown.delete(key);
    if (key !== 'Enter' || !this.isPressing) return;
    this.isPressing = false;
    const [right, down] = this.heading();
    if (right === 0 && down === 0) this.gesture.release();
    else this.gesture.toss(right, down);
  };

  private readonly onFocusIn = (): void =>
    document.addEventListener('pointerdown', this.onPointerAnywhere, { capture: true, passive: true });

  private readonly onFocusOut = (): void => {
    document.removeEventListener('pointerdown', this.onPointerAnywhere, { capture: true });
    this.stopSteering();
  };

  /** Some touch browsers leave the focus where it is when plain text is tapped. */
  private readonly onPointerAnywhere = (event: Event): void => {
    this.stopSteering();
    if (!event.composedPath().includes(this.host)) (this.host.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  };

  /**
   * Escape undoes one thing at a time: a gesture, then whatever is open. Last, it gives up the focus, which hands the
   * keys back to the page.
   */
  private escape(event: KeyboardEvent, focused: HTMLElement): void {
    if (this.gesture.mode !== 'idle' || this.runShortcut('escape')) event.preventDefault();
    else focused.blur();
    this.isPressing = false;
    this.gesture.cancel();
  }

  /** Returns whether the key was used. */
  private runShortcut(key: string): boolean {
    const shortcuts = this.keyboard().shortcuts();
    return this.gesture.isLive && Object.hasOwn(shortcuts, key) && shortcuts[key]() !== false;
  }

  /** Moves the aim or presses at it, and returns whether the key was used. */
  private steer({ key, repeat }: KeyboardEvent): boolean {
    const { gesture } = this;
    const { free, stage } = this.size;
    if ((key !== 'Enter' && !Object.hasOwn(ARROWS, key)) || !gesture.prepare()) return false;
    const aim = (this.aim ??= { x: free.x + free.width / 2, y: free.y + free.height / 2 });
    const picksPiece = this.keyboard().aims === 'pieces' && !this.isPressing;
    if (picksPiece) Object.assign(aim, this.pieceBeside(aim, ARROWS[key]?.[0] ?? 0));
    if (key === 'Enter') {
      // A piece's centre may lie in a hole, as a pineapple ring's does.
      if (!repeat) gesture.press(aim.x, aim.y, picksPiece ? Infinity : AIM_TOLERANCE, 'anywhere');
      this.isPressing ||= !repeat;
    } else if (!picksPiece) {
      // Only the last key down repeats, so the others are remembered to allow diagonals.
      this.arrowsDown.add(key);
      const step = AIM_STEP * Math.min(free.width, free.height);
      const [right, down] = this.heading();
      aim.x = clamp(aim.x + right * step, stage.x, stage.x + stage.width);
      aim.y = clamp(aim.y + down * step, stage.y, stage.y + stage.height);
      gesture.move(aim.x, aim.y);
    }
    this.host.requestUpdate();
    return true;
  }

  /** Sums the arrows that are down. */
  private heading(): [right: number, down: number] {
    const sum = (axis: number): number => [...this.arrowsDown].reduce((total, key) => total + ARROWS[key][axis], 0);
    return [sum(0), sum(1)];
  }

  /** Gives the screen point of the piece that is `places` to the right of the one nearest to the aim. */
  private pieceBeside(aim: { x: number; y: number }, places: number): { x: number; y: number } | undefined {
    const points = this.gesture.piecePoints();
    const gaps = points.map(({ x, y }) => Math.hypot(x - aim.x, y - aim.y));
    return points.at((gaps.indexOf(Math.min(...gaps)) + places) % points.length);
  }

  private stopSteering(): void {
    if (this.isPressing) this.gesture.cancel();
    if (this.aim) this.host.requestUpdate();
    this.isPressing = false;
    this.aim = null;
    this.arrowsDown.clear();
  }
}
