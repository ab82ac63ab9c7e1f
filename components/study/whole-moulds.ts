import { buildMould, type Mould } from '../../src/cutting/mould.ts';
import type { Specimen } from '../../src/specimens/specimen.ts';
import { BackgroundJob } from '../page/background.ts';

const jobs = new Map<Specimen, BackgroundJob<Mould>>();

/** A specimen's uncut mould, meshed once for the page. `atOnce` is for when no frames can be counted on to carry the work. */
export function wholeMould(specimen: Specimen, atOnce: boolean): Promise<Mould> {
  const job = jobs.get(specimen) ?? new BackgroundJob(buildMould(specimen.whole()));
  jobs.set(specimen, job);
  if (atOnce) job.finishNow();
  return job.result;
}
