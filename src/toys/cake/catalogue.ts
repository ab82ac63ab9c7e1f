import type { Shader } from '../../render/gpu/shader.ts';
import jelly from './look.wgsl?shader';
import sprites from './sprites.wgsl?shader';

export const CAKE_SHADER: Shader = { ...jelly, sprites };
export const TOOLS = ['hand', 'knife', 'torch', 'blow'] as const;
export type Tool = (typeof TOOLS)[number];
