import { MAX_WALLS } from '../../cutting/solid.ts';
import type { Palette } from '../../render/scene.ts';
import { ORANGE_VARIETIES } from '../../anatomy/orange.ts';
import { type Gummy, halfDisc } from '../gummy.ts';

const RADIUS = 1.04;
const HEIGHT = 0.62;
const { seed, media }: Palette = ORANGE_VARIETIES.navel;

export const orangeSlice: Gummy = {
  shape() {
    const field = halfDisc(RADIUS, HEIGHT);
    return { field, walls: field.walls(MAX_WALLS), edgeRadius: field.profile.bevel, inclusions: [] };
  },
  height: HEIGHT,
  yaw: -2.55,
  frameYaw: -0.2,
  barPerLoad: 2.03,
  // A slice is clearer than the whole fruit.
  palette: { seed, media: media.with(0, [0.012, 1.15, 16, 2]).with(3, [0.016, 1.6, 19, 2]) },
};
