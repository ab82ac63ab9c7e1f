import { MAX_WALLS } from '../../cutting/solid.ts';
import { ORANGE_VARIETIES } from '../../anatomy/orange.ts';
import { type Gummy, halfDisc } from '../gummy.ts';

const RADIUS = 1.04;
const HEIGHT = 0.62;

export const orangeSlice: Gummy = {
  shape() {
    const field = halfDisc(RADIUS, HEIGHT);
    return { field, walls: field.walls(MAX_WALLS), edgeRadius: field.profile.bevel, inclusions: [] };
  },
  height: HEIGHT,
  yaw: -2.35,
  frameYaw: -0.2,
  barPerLoad: 1.8,
  palette: ORANGE_VARIETIES.navel,
};
