import { clamp } from '../math/scalar.ts';

/** The stereo pan for a world position, given the camera's right vector. It stops short of hard left and right. */
export const panAt = (place: ArrayLike<number>, right: ArrayLike<number>): number =>
  clamp((place[0] * right[0] + place[2] * right[2]) / 4, -0.8, 0.8);
