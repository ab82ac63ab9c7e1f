import type { Gpu, Screen } from '../gpu/gpu.ts';
import type { DrawList } from '../draw-list.ts';
import type { PipelineSet } from '../pipeline-set.ts';
import type { Scene } from '../scene.ts';
import type { Textures } from '../textures.ts';

/** What a pass is made from. */
export interface PassParts {
  readonly gpu: Gpu;
  readonly screen: Screen;
  readonly pipelines: PipelineSet;
  readonly textures: Textures;
}

export interface PassOptions {
  showsPreview: boolean;
  /** Whether this is the picture that a dissolve starts from, which is kept and not shown. */
  isEarlier: boolean;
}

/** Records one pass's draws. */
export type Pass = (drawList: DrawList, scene: Scene, options: Readonly<PassOptions>) => void;
