import type { Shader } from '../../render/gpu/shader.ts';
import { figHalf } from '../../specimens/fig-half/index.ts';
import type { Gummy } from '../../specimens/gummy.ts';
import { melonWedge } from '../../specimens/melon-wedge/index.ts';
import { orangeSlice } from '../../specimens/orange-slice/index.ts';
import { pineappleRing } from '../../specimens/pineapple-ring/index.ts';
import linked from './look.wgsl?shader';

/** In the order of their numbers in look.wgsl. */
export const GUMMIES = {
  watermelon: melonWedge,
  orange: orangeSlice,
  fig: figHalf,
  pineapple: pineappleRing,
} as const satisfies Record<string, Gummy>;

export type Fruit = keyof typeof GUMMIES;

export const FRUITS = Object.keys(GUMMIES) as Fruit[];

export const PRESS_SHADER: Shader = linked;
