import { KNIFE_MESH } from '../../geometry/props/knife.ts';
import { SPIRALS } from './fire/candle-shapes.ts';
import { PLATE_MESH } from './room/plate.ts';
import { TORCH_MESH } from './fire/torch.ts';

export { default as CAKE_PROGRAMS } from './specimens.ts?programs';

export const CAKE_PROPS = [PLATE_MESH, KNIFE_MESH, TORCH_MESH, ...SPIRALS.map(({ mesh }) => mesh)];
export const TOOLS = ['hand', 'knife', 'torch', 'blow'] as const;
export type Tool = (typeof TOOLS)[number];
