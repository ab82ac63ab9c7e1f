import { clamp } from '../math/scalar.ts';

/** The pan of a sound from a place in the world. `right` is the viewer's. Nothing is ever in one ear alone. */
export const panAt = (place: ArrayLike<number>, right: ArrayLike<number>): number =>
  clamp((place[0] * right[0] + place[2] * right[2]) / 4, -0.8, 0.8);
