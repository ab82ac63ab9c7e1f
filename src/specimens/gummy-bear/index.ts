import type { Job } from '../../math/job.ts';
import type { Triple } from '../../math/space.ts';
import type { ArtworkTexture, Palette } from '../../render/scene.ts';
import { FLAVOURS } from '../../anatomy/flavours.ts';
import { plainLayoutOf, sculptureTextureOf } from '../../anatomy/sculpture-texture.ts';
import { SCULPTED, sculptedSolids } from '../sculpted.ts';
import type { Specimen } from '../specimen.ts';
import { bearShape } from './shape.ts';

function bear(lies: boolean): Specimen {
  const { field, bounds } = bearShape(lies);
  const dye = ([red, green, blue]: Triple): Palette => ({
    media: { flesh: [red / 255, green / 255, blue / 255, 0], lies: [Number(lies)], ...plainLayoutOf(bounds) },
    seed: [0, 0, 0],
  });
  return {
    ...SCULPTED,
    shape: () => sculptedSolids(field(), bounds),
    *drawArtwork(): Job<ArtworkTexture> {
      return (yield* sculptureTextureOf(field(), bounds, null)).artwork;
    },
    varieties: { crimson: dye(FLAVOURS.crimson), golden: dye(FLAVOURS.golden), rose: dye(FLAVOURS.rose) },
    dye,
    anatomy: 'gummy-bear',
    maxPieces: 24,
    yaw: -0.3,
    framing: lies
      ? { target: [0, 0.7, 0], pitch: 0.95, distance: 11, halfWidth: 1.7, halfHeight: 2.1 }
      : { target: [0, 1.4, 0.15], pitch: 0.3, distance: 11, halfWidth: 1.6, halfHeight: 2.05 },
    centimetresPerUnit: 3,
  };
}

export const gummyBear: Specimen = /* @__PURE__ */ bear(false);
/** The same bear on its back, with its head toward -z. */
export const lyingGummyBear: Specimen = /* @__PURE__ */ bear(true);
