import { wrapAngle } from '../../math/scalar.ts';
import type { Plane } from '../../math/space.ts';
import type { Field, Probe } from './field.ts';
import { areaOf, direction, edgesOf, perimeterOf, type Polygon, supportOf } from '../planar/polygon.ts';

export interface SlabProfile {
  readonly thickness: number;
  /** The radius of the disk that dilates the core polygon. It must be at least `bevel`. */
  readonly corner: number;
  /** The radius of the top and bottom edges. */
  readonly bevel: number;
}

/** Floats per edge: the x and z of its start and of its outward normal, then its length. */
const EDGE_STRIDE = 5;
/** Edges whose normals differ by less than this many radians count as one wall. */
const WALL_ANGLE = 0.3;
/** A corner that turns by more radians than this gets a wall of its own, or the walls would overshoot it. */
const SHARP_TURN = 1.9;

/** A convex polygon in the x-z plane, dilated by a disk and extruded from y = 0 with bevelled edges. */
export class Slab implements Field {
  private readonly edges: Float64Array;

  constructor(
    readonly core: Polygon,
    readonly profile: SlabProfile,
  ) {
    this.edges = Float64Array.from(
      edgesOf(core).flatMap(({ from, facing, length }) => [from.x, from.z, Math.cos(facing), Math.sin(facing), length]),
    );
  }

  /** Steiner's formula for the dilated core, less the two bevels by Pappus's theorem. */
  get volume(): number {
    const { thickness, corner, bevel } = this.profile;
    const perimeter = perimeterOf(this.core);
    const area = areaOf(this.core) + perimeter * corner + Math.PI * corner ** 2;
    const bevelInset = (bevel * (10 - 3 * Math.PI)) / (12 - 3 * Math.PI);
    return area * thickness - 2 * (1 - Math.PI / 4) * bevel ** 2 * (perimeter + 2 * Math.PI * (corner - bevelInset));
  }

  sample(probe: Probe): void {
    const { edges } = this;
    const { thickness, corner, bevel } = this.profile;
    const x = probe.point[0],
      y = probe.point[1] - thickness / 2,
      z = probe.point[2];
    let nearest = 0;
    let fromCore = -Infinity;
    for (let at = 0; at < edges.length; at += EDGE_STRIDE) {
      const beyond = (x - edges[at]) * edges[at + 2] + (z - edges[at + 1]) * edges[at + 3];
      if (beyond > fromCore) {
        fromCore = beyond;
        nearest = at;
      }
    }
    let outX = edges[nearest + 2],
      outZ = edges[nearest + 3];
    if (fromCore > 1e-9) {
      const dx = x - edges[nearest],
        dz = z - edges[nearest + 1];
      const along = Math.min(Math.max(dz * outX - dx * outZ, 0), edges[nearest + 4]);
      const awayX = dx + along * outZ,
        awayZ = dz - along * outX;
      fromCore = Math.sqrt(awayX * awayX + awayZ * awayZ);
      outX = awayX / fromCore;
      outZ = awayZ / fromCore;
    }
    const side = fromCore - corner + bevel;
    const face = Math.abs(y) - thickness / 2 + bevel;
    const onBevel = side > 0 && face > 0;
    const reach = onBevel ? Math.sqrt(side * side + face * face) : Math.max(side, face);
    const sideShare = onBevel ? side / reach : side > face ? 1 : 0;
    const faceShare = onBevel ? face / reach : 1 - sideShare;
    probe.distance = reach - bevel;
    probe.normal[0] = outX * sideShare;
    probe.normal[1] = y < 0 ? -faceShare : faceShare;
    probe.normal[2] = outZ * sideShare;
  }

  /** At most `limit` planes that enclose the slab closely, its largest faces first. */
  walls(limit: number): Plane[] {
    const facings: number[] = [];
    for (const { facing, length } of edgesOf(this.core).toSorted((a, b) => b.length - a.length)) {
      const isNew = facings.every((other) => Math.abs(wrapAngle(other - facing)) > WALL_ANGLE);
      if (isNew && (length > 0.03 || facings.length < 3)) facings.push(facing);
    }
    const corners = facings
      .toSorted((a, b) => a - b)
      .flatMap((facing, index, sorted): number[] => {
        const turn = (sorted[index + 1] ?? sorted[0] + 2 * Math.PI) - facing;
        return turn > SHARP_TURN ? [facing + turn / 2] : [];
      });
    const sides = [...facings, ...corners]
      .map(direction)
      .map((out): Plane => ({ normal: [out.x, 0, out.z], offset: supportOf(this.core, out) + this.profile.corner }));
    const faces: Plane[] = [
      { normal: [0, 1, 0], offset: this.profile.thickness },
      { normal: [0, -1, 0], offset: 0 },
    ];
    return [...faces, ...sides].slice(0, limit);
  }
}
