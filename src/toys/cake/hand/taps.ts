/** A press that ends within this many pixels and seconds is a tap. */
const TAP = { pixels: 6, seconds: 0.45 } as const;
const DOUBLE_TAP = { pixels: 28, seconds: 0.36 } as const;

/** Tells taps and double taps from drags. It runs on real time, so it works while paused. */
export class Taps {
  /** The screen point where the press began, in pixels. */
  x = 0;
  y = 0;
  isDragging = false;
  private sincePress = Infinity;
  private sinceTap = Infinity;
  private isNearLastTap = false;

  /** Whether a tap or a double tap is still possible, so that `advance` must keep being called. */
  get timing(): boolean {
    return this.sincePress <= TAP.seconds || this.sinceTap <= DOUBLE_TAP.seconds;
  }

  advance(seconds: number): void {
    this.sincePress += seconds;
    this.sinceTap += seconds;
  }

  press(x: number, y: number): void {
    this.isNearLastTap = this.sinceTap <= DOUBLE_TAP.seconds && Math.hypot(x - this.x, y - this.y) <= DOUBLE_TAP.pixels;
    this.x = x;
    this.y = y;
    this.sincePress = 0;
    this.isDragging = false;
  }

  /** Returns true when the press has just become a drag. */
  move(x: number, y: number): boolean {
    if (this.isDragging || Math.hypot(x - this.x, y - this.y) <= TAP.pixels) return false;
    return (this.isDragging = true);
  }

  release(): 'tap' | 'double-tap' | null {
    const kind = this.isDragging || this.sincePress > TAP.seconds ? null : this.isNearLastTap ? 'double-tap' : 'tap';
    this.sincePress = Infinity;
    this.sinceTap = kind === 'tap' ? 0 : Infinity;
    return kind;
  }
}
