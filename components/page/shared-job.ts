import type { Job } from '../../src/math/job.ts';
import { BackgroundJob } from './background.ts';

const jobs = new Map<unknown, BackgroundJob<unknown>>();

/**
 * Gives the one job that builds `subject`, so that it is meshed once however many elements need it. Jobs are found by
 * their subject alone, so a subject must always come with the same `build`.
 */
export function sharedJob<Subject, Result>(
  subject: Subject,
  build: (subject: Subject) => Job<Result>,
): BackgroundJob<Result> {
  const known = jobs.get(subject) as BackgroundJob<Result> | undefined;
  const job = known && !known.hasFailed ? known : new BackgroundJob(build(subject));
  jobs.set(subject, job as BackgroundJob<unknown>);
  return job;
}
