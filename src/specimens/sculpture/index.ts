import { commonestColour } from '../../math/colour.ts';
import { type Job, jobOf } from '../../math/job.ts';
import { clamp } from '../../math/scalar.ts';
import type { Triple } from '../../math/space.ts';
import { GridField } from '../../geometry/fields/grid-field.ts';
import type { Sculpture } from '../../geometry/sculpture.ts';
import type { Palette } from '../../render/scene.ts';
import { sculptureTextureOf } from '../../anatomy/sculpture-texture.ts';
import { FIGURE_FLAVOURS, SCULPTED, sculptedSolids } from '../sculpted.ts';
import { type MeshedSpecimen, meshSpecimen, type Specimen } from '../specimen.ts';
import { viewOf } from './framing.ts';

export const SCULPTURE_ANATOMY = 'sculpture';
const MAX_PARTS = 30;
/** The range of `maxPieces`. Within it, the cap allows two pieces per part. */
const MAX_PIECES = [24, 48] as const;

/** Builds and meshes a jelly of any shape. If it has no parts or more than `MAX_PARTS`, it returns their number instead. */
export function* castSculpture({ distances, colours }: Sculpture): Job<MeshedSpecimen | number> {
  const field = new GridField(distances);
  const solids = yield* sculptedSolids(field, distances);
  if (solids.length === 0 || solids.length > MAX_PARTS) return solids.length;
  const { artwork, layout } = yield* sculptureTextureOf(field, distances, colours);
  const paletteOf = ([red, green, blue]: Triple, keepsOwn: boolean): Palette => ({
    media: { flesh: [red / 255, green / 255, blue / 255, Number(keepsOwn)], ...layout },
    seed: [0, 0, 0],
  });
  const specimen: Specimen = {
    ...SCULPTED,
    shape: () => jobOf(() => solids),
    varieties: Object.fromEntries(
      Object.entries(FIGURE_FLAVOURS).map(([name, colour]) => [name, paletteOf(colour, colours !== null)]),
    ),
    dye: (colour) => paletteOf(colour, false),
    anatomy: SCULPTURE_ANATOMY,
    artwork,
    juice: colours ? commonestColour(colours.values) : undefined,
    maxPieces: clamp(2 * solids.length, ...MAX_PIECES),
  };
  const { geometries } = yield* meshSpecimen(specimen);
  return { specimen: { ...specimen, ...viewOf(geometries) }, geometries };
}
