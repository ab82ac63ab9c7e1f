import { vec3d } from 'wgpu-matrix';
import { inChunks, type Job } from '../math/job.ts';
import { Box, type Plane, toTriple, type Triple } from '../math/space.ts';
import { ClippedField } from '../geometry/fields/clipped-field.ts';
import type { Field } from '../geometry/fields/field.ts';
import { componentsOf } from '../geometry/surfaces/components.ts';
import { surfaceNets } from '../geometry/surfaces/surface-nets.ts';
import { type Surface, volumeInside } from '../geometry/surfaces/surface.ts';

/** A connected piece of a broken jelly. */
export interface Lump {
  readonly skin: Surface;
  volume: number;
}

/** The side of the smallest lump that is kept, in skin spacings. */
const MIN_SIDE = 3;
/** Swelling stops after so many rounds, or when it would move the skins less than this. */
const SWELL_ROUNDS = 4;
const MIN_SWELL = 2e-5;

export function* areaOf({ positions, triangles }: Surface): Job<number> {
  const [first, second] = [vec3d.create(), vec3d.create()];
  let area = 0;
  yield* inChunks(triangles.length / 3, 1000, (triangle): void => {
    for (let axis = 0; axis < 3; axis++) {
      const start = positions[triangles[triangle * 3] * 3 + axis];
      first[axis] = positions[triangles[triangle * 3 + 1] * 3 + axis] - start;
      second[axis] = positions[triangles[triangle * 3 + 2] * 3 + axis] - start;
    }
    area += vec3d.length(vec3d.cross(first, second, first)) / 2;
  });
  return area;
}

export const volumeOf = (lumps: readonly Lump[]): number => lumps.reduce((sum, { volume }) => sum + volume, 0);

/** Meshes what a field has within `margin` of the box round some points, and gives its connected lumps. */
export function* meshLumps(field: Field, points: readonly Triple[], margin: number, spacing: number): Job<Lump[]> {
  const { min, max } = new Box().fit(new Float32Array(points.flat()), 3, points.length);
  const reach = toTriple(max.map((high, axis) => (high - min[axis]) / 2 + margin)),
    middle = toTriple(max.map((high, axis) => (high + min[axis]) / 2));
  // The box clips the field, so that the skin is closed even if the shape goes on.
  const sides = [0, 1, 2].flatMap((axis) =>
    [-1, 1].map((sign): Plane => ({
      normal: toTriple([0, 1, 2].map((part) => (part === axis ? sign : 0))),
      offset: sign * middle[axis] + reach[axis],
    })),
  );
  const surface = yield* surfaceNets(new ClippedField(field, sides, spacing), reach, spacing, middle);
  const lumps: Lump[] = [];
  for (const skin of yield* componentsOf(surface)) {
    const volume = yield* volumeInside(skin);
    if (volume > (MIN_SIDE * spacing) ** 3) lumps.push({ skin, volume });
  }
  return lumps;
}

/** Rounding their edges takes jelly from the lumps. This moves their skins outward until they add up to a volume. */
export function* swell(lumps: readonly Lump[], volume: number): Job<void> {
  let area = 0;
  for (const { skin } of lumps) area += yield* areaOf(skin);
  for (let round = 0; round < SWELL_ROUNDS; round++) {
    const before = volumeOf(lumps),
      depth = (volume - before) / area;
    if (Math.abs(depth) < MIN_SWELL) return;
    for (const lump of lumps) {
      const { positions, normals } = lump.skin;
      yield* inChunks(positions.length, 8000, (at) => void (positions[at] += normals[at] * depth));
      lump.volume = yield* volumeInside(lump.skin);
    }
    // The skins have grown too.
    area = (volumeOf(lumps) - before) / depth;
  }
}
