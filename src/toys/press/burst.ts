import { type Random, spread } from '../../math/random.ts';
import { mix } from '../../math/scalar.ts';
import type { Body } from '../../physics/body.ts';
import type { Shard } from '../../cutting/fracture.ts';
import { transferState } from '../../cutting/transfer.ts';
import type { Jelly } from '../jelly.ts';

/** By kind of shard: the ranges of its launch speeds, in units per second, and its top spin, in radians per second. */
const KICKS = {
  big: { outward: [2, 3.6], upward: [1.6, 3], spin: 4.5 },
  chip: { outward: [3.2, 6], upward: [3.8, 6.5], spin: 14 },
} as const;
/** The largest angle between a shard's heading and the radial direction, in radians. */
const VEER = 0.3;
/** The new faces lie exactly on each other, so the pieces fly apart for this many steps before they can collide. */
const PARTING_STEPS = 6;

/**
 * Replaces the whole jelly with its shards, and throws them out from under the platen. `motionScale` scales their
 * speed and spin. Each flies as if it were up to `scatter` further back or forward, or a word's would all fly sideways.
 */
export function burst(
  jelly: Jelly,
  shards: readonly Shard[],
  motionScale: number,
  scatter: number,
  random: Random,
): void {
  const [whole] = jelly.pieces;
  for (const { geometry, embedding, isChip } of shards) {
    const { body } = jelly.add(geometry);
    transferState(whole, body, embedding);
    const { outward, upward, spin } = KICKS[isChip ? 'chip' : 'big'];
    const [x, , z] = body.fit.centre;
    const heading = Math.atan2(z + (scatter && spread(random, scatter)), x) + spread(random, VEER);
    const speed = motionScale * mix(outward[0], outward[1], random());
    body.kick(
      [Math.cos(heading) * speed, motionScale * mix(upward[0], upward[1], random()), Math.sin(heading) * speed],
      [0, 1, 2].map(() => spread(random, motionScale * spin)),
    );
  }
  jelly.remove(whole);
  jelly.world.contactPause = PARTING_STEPS;
}

/**
 * Makes the shards' bodies and throws them away. Code is slow the first time that it runs, and memory the first time
 * that it is touched, and the burst's frame has no time for either.
 */
export function warmUpBurst({ pieces: [whole], world }: Jelly, shards: readonly Shard[]): void {
  const bodies = shards.map(({ geometry, embedding }): Body => {
    const body = world.add(geometry.shape);
    transferState(whole, body, embedding);
    return body;
  });
  for (const body of bodies) world.remove(body);
}
