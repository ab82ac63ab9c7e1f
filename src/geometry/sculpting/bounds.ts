/** An axis-aligned box that grows from empty, in double precision. */
export class Bounds {
  readonly min: number[] = [Infinity, Infinity, Infinity];
  readonly max: number[] = [-Infinity, -Infinity, -Infinity];

  /** Takes in the packed points from index `from` up to `to`. */
  include(points: ArrayLike<number>, from: number, to: number): this {
    const { min, max } = this;
    for (let point = from; point < to; point++) {
      for (let axis = 0; axis < 3; axis++) {
        const value = points[3 * point + axis];
        if (value < min[axis]) min[axis] = value;
        if (value > max[axis]) max[axis] = value;
      }
    }
    return this;
  }

  size(axis: number): number {
    return this.max[axis] - this.min[axis];
  }

  get longest(): number {
    return Math.max(this.size(0), this.size(1), this.size(2));
  }
}
