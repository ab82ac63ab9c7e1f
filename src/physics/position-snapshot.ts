/** A saved copy of some positions, to tell whether any has moved since. */
export class PositionSnapshot {
  tolerance: number;
  private readonly saved: Float32Array;

  constructor(
    private readonly positions: ArrayLike<number>,
    tolerance: number,
  ) {
    this.tolerance = tolerance;
    this.saved = new Float32Array(positions.length);
  }

  /** Whether every coordinate is still within the tolerance. If one is not, the snapshot is retaken. */
  holds(): boolean {
    const { positions, saved, tolerance } = this;
    let at = 0;
    while (at < positions.length && Math.abs(positions[at] - saved[at]) <= tolerance) at++;
    if (at < positions.length) saved.set(positions);
    return at === positions.length;
  }
}
