import type { Gpu, Screen } from '../gpu/gpu.ts';
import type { Program } from '../gpu/program.ts';
import type { DrawList } from '../draw-list.ts';
import type { Scene } from '../scene.ts';
import type { Textures } from '../textures.ts';

/** What a pass is made from. A pass makes its targets before it awaits anything, while the textures surely exist. */
export interface PassParts {
  readonly gpu: Gpu;
  readonly screen: Screen;
  readonly program: Program;
  readonly textures: Textures;
}

/** Records one pass's draws. */
export type Pass = (drawList: DrawList, scene: Scene) => void;
