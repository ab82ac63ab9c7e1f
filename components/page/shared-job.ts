import type { Job } from '../../src/math/job.ts';
import { BackgroundJob } from './background.ts';

/** The jobs of each way to build, by their subjects. The study and the press mesh the same bear differently. */
const jobsByBuild = new Map<unknown, Map<unknown, BackgroundJob<unknown>>>();

/** Gives the one job that builds `subject` with `build`, so that it is meshed once however many elements need it. */
export function sharedJob<Subject, Result>(
  subject: Subject,
  build: (subject: Subject) => Job<Result>,
): BackgroundJob<Result> {
  const jobs = jobsByBuild.get(build) ?? new Map<unknown, BackgroundJob<unknown>>();
  jobsByBuild.set(build, jobs);
  const known = jobs.get(subject) as BackgroundJob<Result> | undefined;
  const job = known && !known.hasFailed ? known : new BackgroundJob(build(subject));
  jobs.set(subject, job as BackgroundJob<unknown>);
  return job;
}
