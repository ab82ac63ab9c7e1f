/** How long a toy has been left alone, in simulated seconds and in the real ones that passed while it slept. */
export class Downtime {
  sinceTouch = 0;
  /** The time since the last touch, or since the jelly last moved if that is later. */
  sinceMotion = 0;
  /** Whether a pointer or a key is down, during which no time counts. */
  isHeld = false;
  /** Whether a touch has come since the last step or wait. The sleep that it ended does not count. */
  private isJustTouched = false;

  touch(): void {
    this.sinceTouch = this.sinceMotion = 0;
    this.isJustTouched = true;
  }

  step(seconds: number, isStill: boolean): void {
    this.isJustTouched = false;
    this.wait(seconds);
    if (!isStill) this.sinceMotion = 0;
  }

  wait(seconds: number): void {
    const counted = this.isJustTouched || this.isHeld ? 0 : seconds;
    this.isJustTouched = false;
    this.sinceTouch += counted;
    this.sinceMotion += counted;
  }
}
