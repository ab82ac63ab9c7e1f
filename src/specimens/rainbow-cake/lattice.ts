import type { Job } from '../../math/job.ts';
import { seededRandom } from '../../math/random.ts';
import { mix } from '../../math/scalar.ts';
import { dropOntoSurface, Probe } from '../../geometry/fields/field.ts';
import { ON_LEVEL, type IncisedMesh } from '../../geometry/lattices/incised-mesh.ts';
import { tetVolume } from '../../geometry/lattices/tet-mesh.ts';
import { LOWER, UPPER } from './constants.ts';
import { CAKE_FIELD } from './shape.ts';

/** The radius of each ring of nodes. Ring n has 6n nodes, and the upper tier ends at ring `UPPER_RINGS`. */
const RINGS = [0, 0.31, 0.62, UPPER.radius, 1.22, LOWER.radius] as const;
const UPPER_RINGS = 3;
const LOWER_LAYERS = 4;
const UPPER_LAYERS = 3;

const firstOfRing = (ring: number): number => (ring === 0 ? 0 : 1 + 3 * ring * (ring - 1));

/** Triangulates a disk of concentric rings, with the connectivity of a hexagonal grid. */
function diskTriangles(rings: number): number[][] {
  const triangles: number[][] = [];
  const node = (ring: number, index: number): number => firstOfRing(ring) + (index % Math.max(1, 6 * ring));
  for (let ring = 1; ring <= rings; ring++) {
    for (let index = 0; index < 6 * ring; index++) {
      const inner = index - Math.floor(index / ring);
      triangles.push([node(ring, index), node(ring, index + 1), node(ring - 1, inner)]);
      if ((index + 1) % ring !== 0)
        triangles.push([node(ring - 1, inner), node(ring, index + 1), node(ring - 1, inner + 1)]);
    }
  }
  return triangles;
}

/**
 * The whole cake as stacked disks of prisms, three tets each. A column of nodes stands on the axis, where most cuts
 * end.
 */
export function* cakeLattice(): Job<IncisedMesh> {
  const nodes: number[] = [],
    marks: number[] = [],
    tets: number[] = [],
    starts: number[] = [];
  const probe = new Probe();
  const top = LOWER_LAYERS + UPPER_LAYERS;
  for (let level = 0; level <= top; level++) {
    const isLower = level <= LOWER_LAYERS,
      rings = isLower ? RINGS.length - 1 : UPPER_RINGS;
    const y = isLower
      ? (LOWER.top * level) / LOWER_LAYERS
      : mix(UPPER.bottom, UPPER.top, (level - LOWER_LAYERS) / UPPER_LAYERS);
    starts.push(marks.length);
    for (let ring = 0; ring <= rings; ring++) {
      const isLedge = level === LOWER_LAYERS && ring >= UPPER_RINGS,
        isRim = ring === rings;
      for (let index = 0; index < Math.max(1, 6 * ring); index++) {
        const angle = (Math.PI * index) / 3 / Math.max(1, ring);
        probe.point.set([RINGS[ring] * Math.cos(angle), y, RINGS[ring] * Math.sin(angle)]);
        if (level > 0 && (isRim || isLedge || level === top)) dropOntoSurface(CAKE_FIELD, probe, 8);
        // The bottom rim's nodes stay on the plate, just outside the foot's small bevel.
        if (level === 0 && isRim) for (const axis of [0, 2]) probe.point[axis] *= 1.02;
        nodes.push(...probe.point);
        marks.push(
          level === 0 || (isRim && (level === LOWER_LAYERS || level === top)) || (isLedge && ring === UPPER_RINGS)
            ? ON_LEVEL
            : 0,
        );
      }
      yield;
    }
  }
  const points = new Float32Array(nodes);
  const random = seededRandom(7);
  for (let layer = 0; layer < top; layer++) {
    // Any ordering of the columns makes neighbouring prisms agree on their diagonals. A random one avoids a directional
    // bias that would twist the jelly.
    const ranks = Array.from({ length: starts[1] }, random);
    for (const triangle of diskTriangles(layer < LOWER_LAYERS ? RINGS.length - 1 : UPPER_RINGS)) {
      const order = triangle.toSorted((a, b) => ranks[a] - ranks[b]);
      const chain = [
        ...order.map((column) => starts[layer] + column),
        ...order.map((column) => starts[layer + 1] + column),
      ];
      for (let first = 0; first < 3; first++) {
        const [a, b, c, d] = chain.slice(first, first + 4);
        tets.push(...(tetVolume(points, 3, [a, b, c, d], 0) > 0 ? [a, b, c, d] : [b, a, c, d]));
      }
    }
    yield;
  }
  return { nodes: points, tets: new Uint32Array(tets), marks: new Uint32Array(marks), incisions: [] };
}
