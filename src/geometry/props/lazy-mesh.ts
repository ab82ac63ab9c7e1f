import { finish, type Job } from '../../math/job.ts';
import { type Model, modelOf, type Patch } from './patches.ts';

/** A rigid thing that is meshed once for the page: ahead of time by `meshAll`, or else when it is first needed. */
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
