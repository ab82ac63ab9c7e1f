/** One frame simulates at most this long. A slower frame drops the rest, so as not to fall further behind. */
export const MAX_SECONDS_PER_FRAME = 0.05;
/** Absorbs floating-point error, so that sixty sixtieths of a second make sixty steps. */
const ROUNDING = 1e-6;

/** Turns elapsed time into whole fixed steps. */
export class Clock {
  /** How far the picture is from the last step but one (0) to the last (1). */
  between = 1;
  /** What `advance` has been given beyond its last whole step, in steps. */
  private owed = 0;

  stepsForFrame(seconds: number, stepSeconds: number, mostSeconds: number = MAX_SECONDS_PER_FRAME): number {
    const due = this.between + seconds / stepSeconds;
    const steps = Math.max(0, Math.ceil(due - ROUNDING) - 1);
    this.between = Math.min(1, due - steps);
    return Math.min(steps, Math.round(mostSeconds / stepSeconds));
  }

  stepsForAdvance(seconds: number, stepSeconds: number): number {
    const due = this.owed + seconds / stepSeconds;
    const steps = Math.floor(due + ROUNDING);
    this.owed = due - steps;
    this.between = 1;
    return steps;
  }

  reset(): void {
    this.between = 1;
    this.owed = 0;
  }
}
