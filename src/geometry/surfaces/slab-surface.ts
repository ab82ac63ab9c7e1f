import { inChunks, type Job } from '../../math/job.ts';
import { mix } from '../../math/scalar.ts';
import { centroidOf, walkRim } from '../planar/polygon.ts';
import type { Slab } from '../fields/slab.ts';
import type { Surface } from './surface.ts';

const MAX_EDGE = 0.07;
const MAX_TURN = 0.2;
const BEVEL_STEPS = 7;

/** One loop of vertices round the slab. */
interface Ring {
  /** The ring's scale about the centroid: 0 at the middle of a face, 1 at the rim. */
  readonly spread: number;
  /** The distance out from the core. */
  readonly offset: number;
  readonly height: number;
  /** The normal's angle above the horizontal. */
  readonly tilt: number;
}

/** A slab's rings, from the middle of the bottom face, round the side, to the middle of the top face. */
function ringsOf({ profile: { thickness, corner, bevel } }: Slab, faceRadius: number): Ring[] {
  const lower: Ring[] = [];
  const faceSteps = Math.ceil(faceRadius / MAX_EDGE);
  for (let step = 1; step < faceSteps; step++) {
    lower.push({ spread: step / faceSteps, offset: corner - bevel, height: 0, tilt: -Math.PI / 2 });
  }
  for (let step = 0; step <= BEVEL_STEPS; step++) {
    const tilt = (step / BEVEL_STEPS - 1) * (Math.PI / 2);
    lower.push({
      spread: 1,
      offset: corner - bevel * (1 - Math.cos(tilt)),
      height: bevel * (1 + Math.sin(tilt)),
      tilt,
    });
  }
  const sideSteps = Math.ceil((thickness - 2 * bevel) / MAX_EDGE);
  const side = Array.from({ length: sideSteps - 1 }, (_, step): Ring => ({
    spread: 1,
    offset: corner,
    height: mix(bevel, thickness - bevel, (step + 1) / sideSteps),
    tilt: 0,
  }));
  const upper = lower
    .toReversed()
    .map((ring): Ring => ({ ...ring, height: thickness - ring.height, tilt: -ring.tilt }));
  return [...lower, ...side, ...upper];
}

/** A closed skin whose vertices and normals lie exactly on the slab. */
export function* slabSurface(slab: Slab): Job<Surface> {
  const rim = walkRim(slab.core, MAX_EDGE, MAX_TURN);
  const middle = centroidOf(slab.core);
  const rings = ringsOf(slab, Math.max(...slab.core.map(({ x, z }) => Math.hypot(x - middle.x, z - middle.z))));
  const firstRing = 2;
  const positions = new Float32Array((firstRing + rings.length * rim.length) * 3);
  const normals = new Float32Array(positions.length);
  const triangles = new Uint32Array(rings.length * rim.length * 6);
  positions.set([middle.x, 0, middle.z, middle.x, slab.profile.thickness, middle.z]);
  normals.set([0, -1, 0, 0, 1, 0]);
  yield;
  yield* inChunks(rings.length, 1, (index): void => {
    const { spread, offset, height, tilt } = rings[index];
    const outward = Math.cos(tilt),
      upward = Math.sin(tilt);
    const ring = firstRing + index * rim.length,
      below = ring - rim.length;
    for (let here = 0; here < rim.length; here++) {
      const { x, z, normal } = rim[here];
      const at = (ring + here) * 3,
        next = (here + 1) % rim.length;
      positions[at] = mix(middle.x, x + normal.x * offset, spread);
      positions[at + 1] = height;
      positions[at + 2] = mix(middle.z, z + normal.z * offset, spread);
      normals[at] = normal.x * outward;
      normals[at + 1] = upward;
      normals[at + 2] = normal.z * outward;
      // Each ring is joined to the one below. The first has none, so its share of the list holds the two end fans.
      const last = ring + (rings.length - 1) * rim.length;
      const pair =
        index > 0
          ? [below + here, ring + here, ring + next, below + here, ring + next, below + next]
          : [0, ring + here, ring + next, 1, last + next, last + here];
      for (let corner = 0; corner < 6; corner++) triangles[(ring - firstRing + here) * 6 + corner] = pair[corner];
    }
  });
  return { positions, normals, triangles };
}
