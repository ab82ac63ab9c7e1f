import type { Job } from '../../math/job.ts';
import type { Random } from '../../math/random.ts';
import { mix } from '../../math/scalar.ts';
import { planFracture, type Shard } from '../../cutting/fracture.ts';
import type { PieceGeometry } from '../../cutting/piece-geometry.ts';

/**
 * The jelly bursts at a random squash (the share of its height lost) in this range. At 0.65 its vertical edges would
 * jam on their strain limit.
 */
export const BREAKING_SQUASH = [0.52, 0.645] as const;

/** The squash at which one round's jelly bursts, and the shards that it bursts into. */
export class BurstPlan {
  readonly squash: number;
  /** The shards of each part of the jelly, or null until all are planned. */
  shards: Shard[][] | null = null;
  private readonly planning: Job<Shard[][]>;

  constructor(
    parts: readonly PieceGeometry[],
    readonly random: Random,
  ) {
    this.squash = mix(...BREAKING_SQUASH, this.random());
    this.planning = this.fracture(parts);
  }

  /** Does one slice of the fracture. Returns the shards once it is finished, and null until then. */
  plan(): Shard[][] | null {
    const progress = this.planning.next();
    if (progress.done) this.shards = progress.value;
    return this.shards;
  }

  private *fracture(parts: readonly PieceGeometry[]): Job<Shard[][]> {
    const shards: Shard[][] = [];
    for (const part of parts) shards.push(yield* planFracture(part, this.random));
    return shards;
  }
}
