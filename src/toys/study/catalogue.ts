import type { Shader } from '../../render/gpu/shader.ts';
import { melonSlice } from '../../specimens/melon-slice/index.ts';
import type { Specimen } from '../../specimens/specimen.ts';
import linked from './anatomy.wgsl?jelly-shader';

export const SPECIMENS = { 'melon-slice': melonSlice } as const satisfies Record<string, Specimen>;

export const STUDY_SHADER: Shader = linked;
