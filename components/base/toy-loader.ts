import { type LazyMesh, meshAll } from '../../src/geometry/props/lazy-mesh.ts';
import type { Job } from '../../src/math/job.ts';
import { bestKernel } from '../../src/physics/kernel/kernel.ts';
import type { MeshedSpecimen } from '../../src/specimens/specimen.ts';
import type { ToyParts } from '../../src/toys/jelly-toy.ts';
import { BackgroundJob, type Urgency } from '../page/background.ts';
import { sharedJob } from '../page/shared-job.ts';

export type RunJob = <Result>(job: Job<Result>) => Promise<Result>;

/** Runs the slow work of making one toy in the background. Whatever it is waiting for rejects when `signal` aborts. */
export class ToyLoader<Events> {
  constructor(
    private readonly urgency: () => Urgency,
    readonly signal: AbortSignal,
    private readonly links: Pick<ToyParts<Events>, 'emit' | 'nextId'>,
  ) {}

  /** Runs a job for this toy alone. */
  readonly run: RunJob = (job) => this.resultOf(new BackgroundJob(job));

  /** Builds something that every element on the page can use, unless one of them already has. */
  shared<Subject, Result>(subject: Subject, build: (subject: Subject) => Job<Result>): Promise<Result> {
    return this.resultOf(sharedJob(subject, build));
  }

  /** Gathers what every toy's constructor takes. The solver and the props load while the jelly is being meshed. */
  async parts<Meshed extends MeshedSpecimen>(
    meshing: Promise<Meshed>,
    props: readonly LazyMesh[],
  ): Promise<Meshed & ToyParts<Events>> {
    const [meshed, kernel] = await Promise.all([meshing, bestKernel(), this.shared(props, meshAll)]);
    return { ...meshed, kernel, ...this.links };
  }

  private resultOf<Result>(job: BackgroundJob<Result>): Promise<Result> {
    return job.result(this.signal, this.urgency);
  }
}
