import type { Job } from '../../math/job.ts';
import type { Triple } from '../../math/space.ts';
import type { ArtworkTexture, Palette } from '../../render/scene.ts';
import { plainLayoutOf, sculptureTextureOf } from '../../anatomy/sculpture-texture.ts';
import { FIGURE_FLAVOURS, FIGURE_ROOM, SCULPTED, sculptedSolids } from '../sculpted.ts';
import type { Specimen } from '../specimen.ts';
import { bearField, BOUNDS } from './shape.ts';

const dye = ([red, green, blue]: Triple): Palette => ({
  media: { flesh: [red / 255, green / 255, blue / 255, 0], ...plainLayoutOf(BOUNDS) },
  seed: [0, 0, 0],
});

export const gummyBear: Specimen = {
  ...SCULPTED,
  shape: () => sculptedSolids(bearField(), BOUNDS),
  // It has no thin legs to stand on, so it can be softer than a model.
  material: {
    ...SCULPTED.material,
    shapeStiffness: [400, 3000],
    edgeDamping: [0.08, 0.8],
    wobbleDamping: [0.6, 8],
    shapeTolerance: 0.2,
  },
  *drawArtwork(): Job<ArtworkTexture> {
    return (yield* sculptureTextureOf(bearField(), BOUNDS, null)).artwork;
  },
  varieties: Object.fromEntries(Object.entries(FIGURE_FLAVOURS).map(([name, colour]) => [name, dye(colour)])),
  dye,
  anatomy: 'gummy-bear',
  maxPieces: 24,
  yaw: 0.22,
  framing: { target: [0.05, 1.36, 0.15], pitch: 0.3, distance: 11, halfWidth: 1.65, halfHeight: 2, room: FIGURE_ROOM },
  centimetresPerUnit: 2.5,
};
