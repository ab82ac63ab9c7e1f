import type { Job } from '../../math/job.ts';
import type { Triple } from '../../math/space.ts';
import type { ArtworkTexture, Palette } from '../../render/scene.ts';
import { plainLayoutOf, sculptureTextureOf } from '../../anatomy/sculpture-texture.ts';
import { FIGURE_ROOM, SCULPTED, sculptedSolids } from '../sculpted.ts';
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
    varieties: { crimson: dye([245, 32, 36]), golden: dye([255, 188, 15]), rose: dye([255, 128, 156]) },
    dye,
    anatomy: 'gummy-bear',
    maxPieces: 24,
    yaw: 0.22,
    framing: lies
      ? { target: [0, 0.7, 0], pitch: 0.95, distance: 11, halfWidth: 1.7, halfHeight: 2.1 }
      : { target: [0.05, 1.36, 0.15], pitch: 0.3, distance: 11, halfWidth: 1.65, halfHeight: 2, room: FIGURE_ROOM },
    centimetresPerUnit: 3,
  };
}

export const gummyBear: Specimen = /* @__PURE__ */ bear(false);
/** The same bear on its back, with its head toward -z. */
export const lyingGummyBear: Specimen = /* @__PURE__ */ bear(true);
