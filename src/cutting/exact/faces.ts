import type { Job } from '../../math/job.ts';
import { incisionOf } from '../../geometry/skinning/hull-skin.ts';
import { areaVector, type IncisedMesh } from '../../geometry/lattices/incised-mesh.ts';
import type { Body } from '../../physics/body.ts';

/** A node is paired with the nearest one across a slit, if that is within this distance. */
const MAX_PAIR_DISTANCE = 0.3;
/** The two faces of a slit, its lips, keep this far apart so that the slit shows. */
const SLIT_GAP = 0.012;
/** Lips that are already too close separate by this distance per substep. */
const OPENING_STEP = 4e-4;
/** Paired nodes that have slid further apart than this no longer collide. */
const MAX_SLIDE = 0.5;

/** The nearest of some candidates to a node, or -1 if none is within `MAX_PAIR_DISTANCE`. */
function nearestOf(nodes: Float32Array, node: number, candidates: readonly number[]): number {
  let best = -1,
    nearest = MAX_PAIR_DISTANCE ** 2;
  for (const other of candidates) {
    const gap =
      (nodes[node * 3] - nodes[other * 3]) ** 2 +
      (nodes[node * 3 + 1] - nodes[other * 3 + 1]) ** 2 +
      (nodes[node * 3 + 2] - nodes[other * 3 + 2]) ** 2;
    if (gap >= nearest) continue;
    best = other;
    nearest = gap;
  }
  return best;
}

/** The cut faces of one piece. */
export class Faces {
  private constructor(
    readonly mesh: IncisedMesh,
    /** Per incision, per node: 1 on a face that has the incision's normal, -1 on an opposite one, else 0. */
    readonly sides: readonly Int8Array[],
    /** Minus the sum of the cut faces' area vectors, in rest space: it points away from them. A slit's lips cancel. */
    readonly outward: Float64Array,
    /** Triples of an incision's index, a node on its forward face, and a node near it across the slit. */
    private readonly lips: Uint16Array,
  ) {}

  /** Finds the cut faces among a mesh's outward-wound hull triangles. */
  static *find(mesh: IncisedMesh, hull: Uint32Array): Job<Faces> {
    const { nodes, marks, incisions } = mesh;
    const seen = incisions.map(() => new Uint8Array(marks.length));
    const outward = new Float64Array(3),
      area = new Float64Array(3);
    for (let at = 0; at < hull.length; at += 3) {
      const index = incisionOf(mesh, hull, at);
      if (index < 0) continue;
      const { normal } = incisions[index];
      areaVector(nodes, hull[at], hull[at + 1], hull[at + 2], area);
      const facing = area[0] * normal[0] + area[1] * normal[1] + area[2] * normal[2];
      for (let axis = 0; axis < 3; axis++) outward[axis] -= area[axis] / 2;
      for (let corner = at; corner < at + 3; corner++) seen[index][hull[corner]] |= facing > 0 ? 1 : 2;
    }
    const sides = seen.map((bits) => Int8Array.from(bits, (both) => (both & 1) - (both >> 1)));
    const lips: number[] = [];
    for (const [index, side] of sides.entries()) {
      yield;
      const [forward, backward] = [1, -1].map((sign) => [...side.keys()].filter((node) => side[node] === sign));
      const unpaired = new Set(backward);
      for (const node of forward) {
        const twin = nearestOf(nodes, node, backward);
        if (twin >= 0) lips.push(index, node, twin);
        unpaired.delete(twin);
      }
      // Merging slivers leaves the two lips with different nodes.
      for (const node of unpaired) {
        const twin = nearestOf(nodes, node, forward);
        if (twin >= 0) lips.push(index, twin, node);
      }
    }
    return new Faces(mesh, sides, outward, new Uint16Array(lips));
  }

  /** Keeps each slit's two faces from passing through each other. Contacts cannot, since they belong to one body. */
  keepLipsApart({ positions, previous, fit: { matrix } }: Body): void {
    const { lips } = this;
    const { incisions } = this.mesh;
    for (let at = 0; at < lips.length; at += 3) {
      const { normal } = incisions[lips[at]];
      const front = lips[at + 1] * 4,
        back = lips[at + 2] * 4;
      const nx = matrix[0] * normal[0] + matrix[1] * normal[1] + matrix[2] * normal[2];
      const ny = matrix[3] * normal[0] + matrix[4] * normal[1] + matrix[5] * normal[2];
      const nz = matrix[6] * normal[0] + matrix[7] * normal[1] + matrix[8] * normal[2];
      const x = positions[back] - positions[front],
        y = positions[back + 1] - positions[front + 1],
        z = positions[back + 2] - positions[front + 2];
      const depth = SLIT_GAP - x * nx - y * ny - z * nz;
      if (depth <= 0 || x * x + y * y + z * z > MAX_SLIDE * MAX_SLIDE) continue;
      const closed =
        (previous[back] - previous[front] - x) * nx +
        (previous[back + 1] - previous[front + 1] - y) * ny +
        (previous[back + 2] - previous[front + 2] - z) * nz;
      const push = Math.max(0, Math.min(depth, closed + OPENING_STEP)) / (positions[front + 3] + positions[back + 3]);
      for (let axis = 0; axis < 3; axis++) {
        const along = push * (axis === 0 ? nx : axis === 1 ? ny : nz);
        positions[front + axis] -= along * positions[front + 3];
        positions[back + axis] += along * positions[back + 3];
      }
    }
  }
}
