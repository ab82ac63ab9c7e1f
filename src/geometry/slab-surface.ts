import type { Job } from '../math/job.ts';
import { mix } from '../math/scalar.ts';
import { centroidOf, walkRim } from './polygon.ts';
import type { Slab } from './slab.ts';
import { stitchRings, type Surface } from './surface.ts';

const MAX_EDGE = 0.07;
const MAX_TURN = 0.2;
const BEVEL_STEPS = 7;

/** One loop of vertices round the slab. */
interface Ring {
  /** 0 at the middle of a face, 1 at the rim. */
  readonly spread: number;
  /** The distance out from the core. */
  readonly offset: number;
  readonly height: number;
  /** The normal's angle above the horizontal. */
  readonly tilt: number;
}

/** From the middle of the bottom face, round the side, to the middle of the top face. */
function ringsOf({ profile: { thickness, corner, bevel } }: Slab, faceRadius: number): Ring[] {
  const lower: Ring[] = [];
  const faceSteps = Math.ceil(faceRadius / MAX_EDGE);
  for (let step = 1; step < faceSteps; step++) {
    lower.push({ spread: step / faceSteps, offset: corner - bevel, height: 0, tilt: -Math.PI / 2 });
  }
  for (let step = 0; step <= BEVEL_STEPS; step++) {
    const tilt = (step / BEVEL_STEPS - 1) * (Math.PI / 2);
    lower.push({ spread: 1, offset: corner - bevel * (1 - Math.cos(tilt)), height: bevel * (1 + Math.sin(tilt)), tilt });
  }
  const sideSteps = Math.ceil((thickness - 2 * bevel) / MAX_EDGE);
  const side = Array.from({ length: sideSteps - 1 }, (_, step): Ring => ({
    spread: 1,
    offset: corner,
    height: mix(bevel, thickness - bevel, (step + 1) / sideSteps),
    tilt: 0,
  }));
  const upper = lower.toReversed().map((ring): Ring => ({ ...ring, height: thickness - ring.height, tilt: -ring.tilt }));
  return [...lower, ...side, ...upper];
}

/** A closed skin whose vertices and normals lie exactly on the slab. */
export function* slabSurface(slab: Slab): Job<Surface> {
  const rim = walkRim(slab.core, MAX_EDGE, MAX_TURN);
  const middle = centroidOf(slab.core);
  const rings = ringsOf(slab, Math.max(...slab.core.map(({ x, z }) => Math.hypot(x - middle.x, z - middle.z))));
  const positions = [middle.x, 0, middle.z, middle.x, slab.profile.thickness, middle.z];
  const normals = [0, -1, 0, 0, 1, 0];
  const triangles: number[] = [];
  const firstRing = 2;
  for (const [index, { spread, offset, height, tilt }] of rings.entries()) {
    const outward = Math.cos(tilt), upward = Math.sin(tilt);
    for (const { x, z, normal } of rim) {
      positions.push(mix(middle.x, x + normal.x * offset, spread), height, mix(middle.z, z + normal.z * offset, spread));
      normals.push(normal.x * outward, upward, normal.z * outward);
    }
    const ring = firstRing + index * rim.length;
    if (index > 0) stitchRings(triangles, ring - rim.length, ring, rim.length);
    yield;
  }
  const lastRing = firstRing + (rings.length - 1) * rim.length;
  for (let here = 0; here < rim.length; here++) {
    const next = (here + 1) % rim.length;
    triangles.push(0, firstRing + here, firstRing + next, 1, lastRing + next, lastRing + here);
  }
  return { positions: new Float32Array(positions), normals: new Float32Array(normals), triangles: new Uint32Array(triangles) };
}
