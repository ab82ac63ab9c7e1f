import type { Job } from '../../src/math/job.ts';
import { BackgroundJob } from './background.ts';

const jobs = new Map<unknown, BackgroundJob<unknown>>();

/** What is meshed once for the page, however many elements need it. Each `kind` has one way to be built. */
export function once<Kind, Result>(kind: Kind, build: (kind: Kind) => Job<Result>): BackgroundJob<Result> {
  const job = (jobs.get(kind) as BackgroundJob<Result> | undefined) ?? new BackgroundJob(build(kind));
  jobs.set(kind, job as BackgroundJob<unknown>);
  return job;
}
