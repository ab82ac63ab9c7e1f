import type { Job } from '../../math/job.ts';
import type { Random } from '../../math/random.ts';
import { mix } from '../../math/scalar.ts';
import { planFracture, type Shard } from '../../cutting/fracture.ts';
import { planShatter } from '../../cutting/shatter.ts';
import type { FittedSpecimen } from './fitting.ts';

/**
 * The jelly bursts at a random squash (the share of its height lost) in this range. At 0.65 its vertical edges would
 * jam on their strain limit.
 */
export const BREAKING_SQUASH = [0.52, 0.645] as const;

/** The squash at which one round's jelly bursts, and the shards that it bursts into. */
export class BurstPlan {
  readonly squash: number;
  /** The shards, or null until all are planned. */
  shards: Shard[] | null = null;
  private readonly planning: Job<Shard[]>;

  constructor(
    { geometries: [whole], cagedParts }: FittedSpecimen,
    readonly random: Random,
  ) {
    this.squash = mix(...BREAKING_SQUASH, this.random());
    this.planning = cagedParts ? planShatter(whole, cagedParts, random) : planFracture(whole, random);
  }

  /** Does one slice of the fracture. Returns the shards once it is finished, and null until then. */
  plan(): Shard[] | null {
    const progress = this.planning.next();
    if (progress.done) this.shards = progress.value;
    return this.shards;
  }
}
