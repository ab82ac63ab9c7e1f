import type { Gpu, Pipeline, PipelineSpec } from './gpu/gpu.ts';
import type { Program } from './gpu/program.ts';

/**
 * A part of the picture that is compiled by itself. A picture needs the `jelly`, or its `preview`, which has no
 * bubbles or inner reflections. `behind` is the other jelly and the props that are seen through the jelly.
 */
export type Feature = 'preview' | 'jelly' | 'behind' | 'props' | 'sprites' | 'wire';

/** What any toy may need at any moment. The wireframe is only compiled for a scene that shows it. */
export const USUAL_FEATURES: readonly Feature[] = ['jelly', 'behind', 'props', 'sprites'];

/** A pipeline that is null until it has been compiled. Draws with it are skipped until then. */
export interface LazyPipeline {
  ready: Pipeline | null;
}

interface Entry extends LazyPipeline {
  readonly spec: PipelineSpec;
  readonly feature: Feature | undefined;
}

/** The pipelines that the passes draw one program with. Compiling is most of a cold start, so it goes by feature. */
export class PipelineSet {
  private readonly entries: Entry[] = [];

  constructor(
    private readonly gpu: Gpu,
    readonly program: Program,
  ) {}

  /** A pipeline with no feature is needed by every picture. */
  add(spec: Omit<PipelineSpec, 'program'>, feature?: Feature): LazyPipeline {
    const entry = { spec: { ...spec, program: this.program }, feature, ready: null };
    this.entries.push(entry);
    return entry;
  }

  /** The pipelines become ready together, so that no picture shows half of a feature. */
  async compile(features: readonly Feature[]): Promise<void> {
    const wanted = this.entries.filter(({ feature, ready }) => !ready && (!feature || features.includes(feature)));
    const pipelines = await Promise.all(wanted.map(({ spec }) => this.gpu.createPipeline(spec)));
    wanted.forEach((entry, index) => (entry.ready = pipelines[index]));
  }

  /** Whether those features are ready to draw. It is called for every frame, so it must not allocate. */
  has(features: readonly Feature[]): boolean {
    for (let index = 0; index < this.entries.length; index++) {
      const { feature, ready } = this.entries[index];
      if (!ready && (!feature || features.includes(feature))) return false;
    }
    return true;
  }
}
