import type { Grid } from '../sculpture.ts';
import type { Field, Probe } from './field.ts';

/** A grid of signed distances, read through a quadratic B-spline so that its normals have no facets. */
export class GridField implements Field {
  /** For each axis: the weights of three samples, and then those weights' slopes. */
  private readonly weights = new Float64Array(18);
  /** How far the point is beyond the grid along each axis, in samples. */
  private readonly beyond = new Float64Array(3);
  private readonly counts: Int32Array;
  private readonly origin: Float64Array;

  constructor(private readonly grid: Grid<Float32Array>) {
    this.counts = Int32Array.from(grid.counts);
    this.origin = Float64Array.from(grid.origin);
  }

  sample(probe: Probe): void {
    const { weights, beyond, counts, origin } = this;
    const { values, spacing } = this.grid;
    let first = 0;
    for (let axis = 2; axis >= 0; axis--) {
      const place = (probe.point[axis] - origin[axis]) / spacing,
        within = Math.min(Math.max(place, 0.5), counts[axis] - 1.501);
      const nearest = (within + 0.5) | 0,
        off = within - nearest;
      first = first * counts[axis] + nearest - 1;
      beyond[axis] = place - within;
      weights[axis * 6] = 0.5 * (0.5 - off) * (0.5 - off);
      weights[axis * 6 + 1] = 0.75 - off * off;
      weights[axis * 6 + 2] = 0.5 * (0.5 + off) * (0.5 + off);
      weights[axis * 6 + 3] = off - 0.5;
      weights[axis * 6 + 4] = -2 * off;
      weights[axis * 6 + 5] = off + 0.5;
    }
    let distance = 0,
      x = 0,
      y = 0,
      z = 0;
    for (let layer = 0; layer < 3; layer++) {
      for (let row = 0; row < 3; row++) {
        const at = first + (layer * counts[1] + row) * counts[0];
        const level = values[at] * weights[0] + values[at + 1] * weights[1] + values[at + 2] * weights[2],
          slope = values[at] * weights[3] + values[at + 1] * weights[4] + values[at + 2] * weights[5];
        distance += level * weights[6 + row] * weights[12 + layer];
        x += slope * weights[6 + row] * weights[12 + layer];
        y += level * weights[9 + row] * weights[12 + layer];
        z += level * weights[6 + row] * weights[15 + layer];
      }
    }
    const outside = Math.sqrt(beyond[0] * beyond[0] + beyond[1] * beyond[1] + beyond[2] * beyond[2]) * spacing;
    probe.distance = outside > 0 ? Math.sqrt(distance * distance + outside * outside) : distance;
    x += beyond[0] * spacing;
    y += beyond[1] * spacing + 1e-9;
    z += beyond[2] * spacing;
    const length = Math.sqrt(x * x + y * y + z * z);
    probe.normal[0] = x / length;
    probe.normal[1] = y / length;
    probe.normal[2] = z / length;
  }
}
