import type { Job } from '../../math/job.ts';
import { type Random, spread } from '../../math/random.ts';
import { distanceAt } from '../fields/field.ts';
import { between, centroidOf, edgesOf, offsetRim, type Point, walkRim } from '../planar/polygon.ts';
import type { Slab } from '../fields/slab.ts';

/** Nodes are jittered by up to this share of the spacing. */
const JITTER = 0.07;
/** Each radian of a corner counts as this many spacings of extra length, so that corners get their share of nodes. */
const CORNER_WEIGHT = 0.3;
/** The top and bottom rings are inset by this share of the bevel, so that the tets' chamfer straddles the curve. */
const FACE_INSET = 0.6;
/** Inner nodes keep this many spacings from their layer's ring. */
const RING_CLEARANCE = 0.55;

/** Evenly spaced points round the slab's outline. `phase` slides them along by a share of one gap. */
function ringOf(slab: Slab, inset: number, spacing: number, phase: number, random: Random): Point[] {
  const { corner } = slab.profile;
  const rim = walkRim(slab.core, Infinity, 0.2);
  const steps = edgesOf(rim.map((point) => offsetRim(point, corner + CORNER_WEIGHT * spacing)));
  const total = steps.reduce((sum, step) => sum + step.length, 0);
  const count = Math.round(total / spacing);
  const ring: Point[] = [];
  let index = 0;
  let passed = 0;
  for (let station = 0; station < count; station++) {
    const distance = ((station + phase + spread(random, JITTER)) / count) * total;
    while (passed + steps[index].length < distance) passed += steps[index++].length;
    const from = offsetRim(rim[index], corner - inset);
    const to = offsetRim(rim[(index + 1) % rim.length], corner - inset);
    ring.push(between(from, to, (distance - passed) / steps[index].length));
  }
  return ring;
}

/** Nodes for a slab's tets: staggered layers of a jittered triangular lattice, each inside a ring on the outline. */
export function* slabLattice(slab: Slab, spacing: number, random: Random): Job<Float32Array> {
  const { thickness, bevel, corner } = slab.profile;
  const gaps = Math.max(2, Math.round(thickness / spacing));
  const middle = centroidOf(slab.core);
  const rowGap = (spacing * Math.sqrt(3)) / 2;
  const reach = Math.max(...slab.core.map(({ x, z }) => Math.hypot(x - middle.x, z - middle.z))) + corner;
  const cells = Math.ceil(reach / rowGap) + 1;
  const points: number[] = [];
  for (let layer = 0; layer <= gaps; layer++) {
    const y = (thickness * layer) / gaps;
    const inset = layer === 0 || layer === gaps ? bevel * FACE_INSET : 0;
    const stagger = layer % 2;
    const clearance = inset + RING_CLEARANCE * spacing;
    for (const { x, z } of ringOf(slab, inset, spacing, 0.25 + stagger / 2, random)) points.push(x, y, z);
    for (let row = -cells; row <= cells; row++) {
      if (row % 4 === 0) yield;
      for (let column = -cells; column <= cells; column++) {
        const x = middle.x + (column + (Math.abs(row + stagger + 1) % 2) / 2 + spread(random, JITTER)) * spacing;
        const z = middle.z + (row + (stagger - 1) / 3 + spread(random, JITTER)) * rowGap;
        if (distanceAt(slab, x, thickness / 2, z) < -clearance) points.push(x, y, z);
      }
    }
  }
  return new Float32Array(points);
}
