import { Box } from '../../math/space.ts';
import type { Field, Probe } from './field.ts';
import { beyondPlane, type IncisedMesh } from '../lattices/incised-mesh.ts';

/** Tets are sampled this share of the way from each corner to the centroid, to find every cell that they enter. */
const INSET = 0.1;
/** The shape bulges no further than this beyond the nodes. */
const BOX_MARGIN = 0.06;
/** An exit costs its depth / (this + the cosine by which it faces the probe), so one that faces away still counts. */
const SIDEWAYS_WEIGHT = 0.08;

/**
 * The distance to a piece that planar cuts have taken from a shape. The piece need not be convex: the cuts' planes
 * divide space into convex cells, and the piece is the shape within some of those cells. A slit has jelly on both
 * sides, so the field ignores it.
 */
export class IncisedField implements Field {
  /** Per incision: its normal and its offset. */
  private readonly planes: Float64Array;
  /** The cells that the piece fills. A cell's number has bit i set if it is beyond plane i. */
  private readonly cells: number[] = [];
  private readonly isFilled: Uint8Array;
  private readonly beyond: Float64Array;
  private readonly box = new Box();

  constructor(
    private readonly whole: Field,
    { nodes, tets, incisions }: IncisedMesh,
  ) {
    this.planes = Float64Array.from(incisions.flatMap(({ normal, offset }) => [...normal, offset]));
    this.box.fit(nodes, 3, nodes.length / 3);
    this.isFilled = new Uint8Array(1 << incisions.length);
    this.beyond = new Float64Array(incisions.length);
    const cellOfCorner = new Uint16Array(tets.length);
    const levels = new Float64Array(nodes.length / 3);
    incisions.forEach((plane, index): void => {
      for (let node = 0; node < levels.length; node++) levels[node] = beyondPlane(plane, nodes, node * 3);
      for (let at = 0; at < tets.length; at += 4) {
        const middle = (levels[tets[at]] + levels[tets[at + 1]] + levels[tets[at + 2]] + levels[tets[at + 3]]) / 4;
        for (let corner = at; corner < at + 4; corner++)
          if (levels[tets[corner]] * (1 - INSET) + middle * INSET > 0) cellOfCorner[corner] |= 1 << index;
      }
    });
    for (let corner = 0; corner < tets.length; corner++) this.isFilled[cellOfCorner[corner]] = 1;
    for (let cell = 0; cell < this.isFilled.length; cell++) if (this.isFilled[cell]) this.cells.push(cell);
  }

  sample(probe: Probe): void {
    const { planes, isFilled, beyond } = this,
      { point } = probe;
    let cell = 0;
    for (let index = 0; index < beyond.length; index++) {
      beyond[index] =
        point[0] * planes[index * 4] +
        point[1] * planes[index * 4 + 1] +
        point[2] * planes[index * 4 + 2] -
        planes[index * 4 + 3];
      if (beyond[index] > 0) cell |= 1 << index;
    }
    if (isFilled[cell]) {
      this.sampleUncut(probe);
      return this.findExit(probe, cell);
    }
    const wall = this.separatingPlane(cell),
      gap = Math.abs(beyond[wall]);
    if (gap <= probe.farEnough) this.sampleUncut(probe);
    if (gap <= probe.farEnough && gap <= probe.distance) return;
    probe.distance = gap;
    for (let axis = 0; axis < 3; axis++)
      probe.normal[axis] = beyond[wall] > 0 ? planes[wall * 4 + axis] : -planes[wall * 4 + axis];
  }

  /** Samples the uncut shape, limited to the piece's bounding box. */
  private sampleUncut(probe: Probe): void {
    const { min, max } = this.box;
    const { point, normal } = probe;
    this.whole.sample(probe);
    // A slanting cut's cell can take in a far part of the shape that is not this piece's.
    for (let axis = 0; axis < 3; axis++) {
      const below = min[axis] - point[axis] - BOX_MARGIN,
        above = point[axis] - max[axis] - BOX_MARGIN;
      if ((below <= 0 && above <= 0) || Math.max(below, above) <= probe.distance) continue;
      probe.distance = Math.max(below, above);
      for (let each = 0; each < 3; each++) normal[each] = each !== axis ? 0 : above > 0 ? 1 : -1;
    }
  }

  /**
   * Picks the exit for a point in a filled cell: the uncut surface, or a plane with an empty cell behind it.
   * Neighbouring pieces share the uncut surface, so for a node on a neighbour's edge it is always the nearest exit and
   * never the right one. An exit that faces the probe therefore counts as much nearer.
   */
  private findExit(probe: Probe, cell: number): void {
    const { planes, isFilled, beyond } = this,
      { normal, facing } = probe;
    let least =
      -probe.distance /
      (SIDEWAYS_WEIGHT + Math.max(0, -facing[0] * normal[0] - facing[1] * normal[1] - facing[2] * normal[2]));
    for (let index = 0; index < beyond.length; index++) {
      if (isFilled[cell ^ (1 << index)]) continue;
      const side = beyond[index] > 0 ? -1 : 1,
        depth = Math.abs(beyond[index]);
      const cost =
        depth /
        (SIDEWAYS_WEIGHT +
          Math.max(
            0,
            -side *
              (facing[0] * planes[index * 4] + facing[1] * planes[index * 4 + 1] + facing[2] * planes[index * 4 + 2]),
          ));
      if (cost >= least) continue;
      least = cost;
      probe.distance = -depth;
      for (let axis = 0; axis < 3; axis++) normal[axis] = planes[index * 4 + axis] * side;
    }
  }

  /** The index of the furthest plane that lies between an empty cell and the nearest filled one. */
  private separatingPlane(cell: number): number {
    const { cells, beyond } = this;
    let gap = Infinity,
      wall = 0;
    for (let each = 0; each < cells.length; each++) {
      let furthest = 0,
        distance = -1;
      for (let bits = cell ^ cells[each]; bits !== 0; bits &= bits - 1) {
        const index = 31 - Math.clz32(bits & -bits);
        if (Math.abs(beyond[index]) > distance) distance = Math.abs(beyond[(furthest = index)]);
      }
      if (distance >= gap) continue;
      gap = distance;
      wall = furthest;
    }
    return wall;
  }
}
