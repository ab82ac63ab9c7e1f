import { KNIFE_MESH } from '../../geometry/props/knife.ts';
import type { Shader } from '../../render/gpu/shader.ts';
import { CANDLE_MESHES } from './fire/candle.ts';
import jelly from './look.wgsl?shader';
import { PLATE_MESH } from './room/plate.ts';
import sprites from './sprites.wgsl?shader';
import { TORCH_MESH } from './fire/torch.ts';

export const CAKE_SHADER: Shader = { ...jelly, sprites };
export const CAKE_PROPS = [PLATE_MESH, KNIFE_MESH, TORCH_MESH, ...CANDLE_MESHES];
export const TOOLS = ['hand', 'knife', 'torch', 'blow'] as const;
export type Tool = (typeof TOOLS)[number];
