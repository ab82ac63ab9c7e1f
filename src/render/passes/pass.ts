import type { Gpu, Screen } from '../gpu/gpu.ts';
import type { Shader } from '../gpu/shader.ts';
import type { DrawList } from '../draw-list.ts';
import type { Scene } from '../scene.ts';
import type { Textures } from '../textures.ts';

export interface PassParts {
  readonly gpu: Gpu;
  readonly screen: Screen;
  readonly jelly: Shader;
  readonly textures: Textures;
}

export type Pass = (drawList: DrawList, scene: Scene) => void;
