/** The numbers for one surfel: its position, then its outward normal. */
export const SURFEL = 6;

/** A growing list of surfels, which are points of a surface with their normals. */
export class Surfels {
  values: Float32Array = new Float32Array(SURFEL * 32_768);
  count = 0;

  /** Returns a label for the new surfel, which is its index plus one. */
  add(x: number, y: number, z: number, normalX: number, normalY: number, normalZ: number): number {
    const at = SURFEL * this.count;
    if (at === this.values.length) {
      const grown = new Float32Array(2 * at);
      grown.set(this.values);
      this.values = grown;
    }
    const { values } = this;
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
    values[at + 3] = normalX;
    values[at + 4] = normalY;
    values[at + 5] = normalZ;
    return ++this.count;
  }

  /** How far a point is above the tangent plane of the surfel with this label. */
  heightOver(label: number, x: number, y: number, z: number): number {
    const { values } = this;
    const at = SURFEL * (label - 1);
    return (
      (x - values[at]) * values[at + 3] + (y - values[at + 1]) * values[at + 4] + (z - values[at + 2]) * values[at + 5]
    );
  }

  distanceTo(label: number, x: number, y: number, z: number): number {
    const { values } = this;
    const at = SURFEL * (label - 1);
    x -= values[at];
    y -= values[at + 1];
    z -= values[at + 2];
    return Math.sqrt(x * x + y * y + z * z);
  }
}
