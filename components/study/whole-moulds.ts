import type { Mould } from '../../src/cutting/mould.ts';
import { buildWhole, type Specimen } from '../../src/specimens/specimen.ts';
import { BackgroundJob } from '../page/background.ts';

const jobs = new Map<Specimen, BackgroundJob<Mould>>();

/** A specimen's uncut mould, meshed once for the page. */
export function wholeMould(specimen: Specimen): BackgroundJob<Mould> {
  const job = jobs.get(specimen) ?? new BackgroundJob(buildWhole(specimen));
  jobs.set(specimen, job);
  return job;
}
