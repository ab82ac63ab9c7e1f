import type { Job } from '../../src/math/job.ts';
import type { Mould } from '../../src/cutting/mould.ts';
import { BackgroundJob } from './background.ts';

const jobs = new Map<unknown, BackgroundJob<Mould>>();

/** A jelly's whole mould, meshed once for the page. */
export function wholeMould<Kind>(kind: Kind, build: (kind: Kind) => Job<Mould>): BackgroundJob<Mould> {
  const job = jobs.get(kind) ?? new BackgroundJob(build(kind));
  jobs.set(kind, job);
  return job;
}
