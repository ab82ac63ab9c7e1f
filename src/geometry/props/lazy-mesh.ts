import { finish, type Job } from '../../math/job.ts';
import { type Model, modelOf, type Patch } from './patches.ts';

/** A rigid prop's mesh, built once per page: ahead of time by `meshAll`, or else on first use. */
export class LazyMesh {
  private meshed: Model | undefined;

  constructor(private readonly patches: () => readonly Patch[]) {}

  get model(): Model {
    return this.meshed ?? finish(this.mesh());
  }

  *mesh(): Job<Model> {
    return (this.meshed ??= yield* modelOf(this.patches()));
  }
}

export function* meshAll(lazyMeshes: readonly LazyMesh[]): Job<void> {
  for (const lazyMesh of lazyMeshes) yield* lazyMesh.mesh();
}
