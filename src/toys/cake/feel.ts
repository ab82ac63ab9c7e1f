import { vec3 } from 'wgpu-matrix';
import type { Grip } from '../../physics/grab.ts';
import type { Snapping } from '../../cutting/exact/incise.ts';
import { DIAMETER } from '../../specimens/rainbow-cake/shape.ts';
import { rainbowCake } from './specimens.ts';

export const { stepSeconds: STEP, gravity: GRAVITY } = rainbowCake.material;
export const { maxPieces: MAX_PIECES, scale: SCALE } = rainbowCake;

/** A grabbed piece lighter than this is carried. A heavier one stays on the plate and stretches. */
export const CARRIED_MASS = 9;
export const TUG: Grip = rainbowCake.handling.grip;
export const CARRY: Grip = { radius: 0.7, stiffness: 5000, slack: 0.25, speed: 12, reach: 7, fullMass: 3 };

export const SNAPPING: Snapping = { reach: 0.1 * DIAMETER, joining: 0.24 * DIAMETER, passing: 0.12, outskirts: 0.8 };
/** The world direction toward the key light, a window in front, to the left and above. */
export const KEY = vec3.normalize(vec3.create(-0.72, 0.66, 0.36));
