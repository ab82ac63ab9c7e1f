import { finish, type Job } from '../math/job.ts';
import { type Model, modelOf, type Sheet } from './sheets.ts';

/** A rigid thing that is meshed once for the page: ahead of time by `meshAll`, or else when it is first needed. */
export class Blueprint {
  private meshed: Model | undefined;

  constructor(private readonly sheets: () => readonly Sheet[]) {}

  get model(): Model {
    return this.meshed ?? finish(this.mesh());
  }

  *mesh(): Job<Model> {
    return (this.meshed ??= yield* modelOf(this.sheets()));
  }
}

export function* meshAll(blueprints: readonly Blueprint[]): Job<void> {
  for (const blueprint of blueprints) yield* blueprint.mesh();
}
