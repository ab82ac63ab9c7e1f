import { NAKIRI } from '../../geometry/nakiri.ts';
import type { Shader } from '../../render/gpu/shader.ts';
import { TAPERS } from './candle.ts';
import jelly from './look.wgsl?shader';
import { CHINA } from './plate.ts';
import sprites from './sprites.wgsl?shader';
import { NOZZLE } from './torch.ts';

export const CAKE_SHADER: Shader = { ...jelly, sprites };
export const CAKE_PROPS = [CHINA, NAKIRI, NOZZLE, ...TAPERS];
export const TOOLS = ['hand', 'knife', 'torch', 'blow'] as const;
export type Tool = (typeof TOOLS)[number];
