/** Where a body's nodes were, to tell whether any has moved since. */
export class PositionSnapshot {
  tolerance: number;
  private readonly places: Float32Array;

  constructor(
    private readonly positions: ArrayLike<number>,
    tolerance: number,
  ) {
    this.tolerance = tolerance;
    this.places = new Float32Array(positions.length);
  }

  /** False if a node has strayed past the tolerance. The anchor is then dropped afresh. */
  holds(): boolean {
    const { positions, places, tolerance } = this;
    let at = 0;
    while (at < positions.length && Math.abs(positions[at] - places[at]) <= tolerance) at++;
    if (at < positions.length) places.set(positions);
    return at === positions.length;
  }
}
