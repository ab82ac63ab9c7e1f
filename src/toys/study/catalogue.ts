import { KNIFE_MESH } from '../../geometry/props/knife.ts';
import type { Shader } from '../../render/gpu/shader.ts';
import { melonSlice } from '../../specimens/melon-slice/index.ts';
import type { Specimen } from '../../specimens/specimen.ts';
import { melon } from '../../specimens/whole-melon/index.ts';
import { orange } from '../../specimens/whole-orange/index.ts';
import linked from './look.wgsl?shader';

export const SPECIMENS = {
  'melon-slice': melonSlice,
  'whole-melon': melon,
  'whole-orange': orange,
} as const satisfies Record<string, Specimen>;

export type Variant = keyof typeof SPECIMENS | 'custom';

export const VARIANTS = [...Object.keys(SPECIMENS), 'custom'] as Variant[];

/** A specimen's number in look.wgsl. A custom jelly is -1. */
export const anatomyOf = (variant: Variant): number => Object.keys(SPECIMENS).indexOf(variant);

export const STUDY_PROPS = [KNIFE_MESH];
export const STUDY_SHADER: Shader = linked;
