import { vec3 } from 'wgpu-matrix';
import type { Job } from '../../math/job.ts';
import { mix } from '../../math/scalar.ts';
import type { Triple } from '../../math/space.ts';
import type { Surface } from '../surfaces/surface.ts';

/** A rigid prop's mesh. */
export interface Model extends Surface {
  /** Per vertex: the material's number in the toy's shader. */
  readonly finishes: Float32Array;
}

/**
 * A parametric surface over the unit square, whose outside faces along ∂u × ∂v. Patches share no vertices, so their
 * seams are sharp creases.
 */
export interface Patch {
  readonly finish: number;
  readonly columns: number;
  readonly rows: number;
  readonly at: (u: number, v: number) => Triple;
}

/**
 * The position of a lathed part's vertical axis. With `halfX` and `halfZ`, the profile is swept round a rectangle of
 * those half-sides instead, which makes a block with rounded corners.
 */
export interface LatheAxis {
  readonly x?: number;
  readonly z?: number;
  readonly halfX?: number;
  readonly halfZ?: number;
}

/** A point of a lathe profile, from the bottom up: radius, height, and the finish from there on if it changes. */
export type ProfilePoint = readonly [number, number, number?];

function normalOf({ at }: Patch, u: number, v: number): Float32Array {
  const step = 1e-3;
  const innerU = mix(2 * step, 1 - 2 * step, u),
    innerV = mix(2 * step, 1 - 2 * step, v);
  const slope = (to: Triple, from: Triple): number[] => to.map((value, axis) => (value - from[axis]) / step ** 3);
  const alongU = slope(at(innerU + step, innerV), at(innerU - step, innerV));
  const alongV = slope(at(innerU, innerV + step), at(innerU, innerV - step));
  return vec3.normalize(vec3.cross(alongU, alongV));
}

/** A surface of revolution about a vertical axis, as one patch per segment of the profile. */
export function lathe(
  profile: readonly ProfilePoint[],
  stepsPerQuarter: number,
  { x = 0, z = 0, halfX = 0, halfZ = 0 }: LatheAxis = {},
): Patch[] {
  const perQuarter = stepsPerQuarter + (halfX > 0 ? 1 : 0);
  const cornerX = (quarter: number): number => x + ((quarter + 1) & 2 ? -halfX : halfX);
  const cornerZ = (quarter: number): number => z + (quarter & 2 ? halfZ : -halfZ);
  let finish = 0;
  return profile.slice(1).map(([toRadius, toY], index): Patch => {
    const [fromRadius, fromY] = profile[index];
    finish = profile[index][2] ?? finish;
    const at = (u: number, v: number): Triple => {
      const quarter = Math.floor(u * 4),
        along = (u * 4 - quarter) * perQuarter;
      const angle = ((quarter + Math.min(along / stepsPerQuarter, 1)) * Math.PI) / 2,
        straight = Math.max(along - stepsPerQuarter, 0);
      const radius = mix(fromRadius, toRadius, v);
      return [
        mix(cornerX(quarter), cornerX(quarter + 1), straight) + Math.cos(angle) * radius,
        mix(fromY, toY, v),
        mix(cornerZ(quarter), cornerZ(quarter + 1), straight) - Math.sin(angle) * radius,
      ];
    };
    return { finish, columns: 4 * perQuarter, rows: 1, at };
  });
}

/** Tessellates patches into one mesh. */
export function* modelOf(patches: readonly Patch[]): Job<Model> {
  const positions: number[] = [],
    normals: number[] = [],
    finishes: number[] = [],
    triangles: number[] = [];
  for (const patch of patches) {
    const { columns, rows } = patch;
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const here = finishes.push(patch.finish) - 1,
          above = here + columns + 1;
        positions.push(...patch.at(column / columns, row / rows));
        normals.push(...normalOf(patch, column / columns, row / rows));
        if (row < rows && column < columns) triangles.push(here, here + 1, above + 1, here, above + 1, above);
      }
      yield;
    }
  }
  return {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    finishes: new Float32Array(finishes),
    triangles: new Uint32Array(triangles),
  };
}
