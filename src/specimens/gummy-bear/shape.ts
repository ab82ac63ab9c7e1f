import type { Plane } from '../../math/space.ts';
import { type Blob, BlobField } from '../../geometry/fields/blob-field.ts';
import { ClippedField } from '../../geometry/fields/clipped-field.ts';
import type { Field } from '../../geometry/fields/field.ts';
import type { GridLayout } from '../../geometry/sculpture.ts';

/** The bear sits on y = 0 and faces +z. What is finer than the skin's triangles, such as the eyes, is in markings.wgsl. */
const BODY: Readonly<Record<string, Blob>> = {
  trunk: { centre: [0, 0.8, -0.04], radii: [0.92, 1.08, 0.72], blend: 0.1 },
  belly: { centre: [0, 0.86, 0.26], radii: [0.66, 0.7, 0.64], blend: 0.05 },
  head: { centre: [0, 2.18, 0.02], radii: [0.82, 0.68, 0.7], blend: 0.16 },
  cheeks: { centre: [0, 2.06, 0.1], radii: [0.83, 0.52, 0.6], blend: 0.12 },
  ear: { centre: [0.61, 2.73, -0.02], radii: [0.31, 0.31, 0.24], blend: 0.1 },
  earHollow: { centre: [0.64, 2.77, 0.22], radii: [0.15, 0.15, 0.13], blend: -0.1 },
  muzzle: { centre: [0, 2.03, 0.62], radii: [0.37, 0.29, 0.29], blend: 0.08 },
  nose: { centre: [0, 2.16, 0.83], radii: [0.135, 0.095, 0.1], blend: 0.04 },
  arm: { centre: [0.66, 1.34, 0.08], radii: [0.3, 0.29, 0.3], sweep: [0.15, -0.1, 0.42], blend: 0.1 },
  leg: { centre: [0.52, 0.3, 0.05], radii: [0.4, 0.39, 0.4], sweep: [0.12, 0, 0.5], blend: 0.1 },
  foot: { centre: [0.68, 0.37, 0.8], radii: [0.37, 0.44, 0.29], blend: 0.1 },
};
/** The flat seat and back, and the width that their edges are rounded over. */
const FLATS: readonly Plane[] = [
  { normal: [0, -1, 0], offset: 0 },
  { normal: [0, 0, -1], offset: 0.66 },
];
const SOFTNESS = 0.16;

export const BOUNDS: GridLayout = { origin: [-1.2, -0.09, -0.75], counts: [41, 55, 34], spacing: 0.06 };

export const bearField = (): Field => new ClippedField(new BlobField(Object.values(BODY)), FLATS, SOFTNESS);
