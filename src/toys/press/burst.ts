import { type Random, spread } from '../../math/random.ts';
import { mix } from '../../math/scalar.ts';
import type { Shard } from '../../cutting/fracture.ts';
import type { Piece } from '../../cutting/piece.ts';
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
 * Replaces one part of the jelly with its shards, and throws them out from under the platen. `motionScale` scales their
 * speed and spin.
 */
export function burst(jelly: Jelly, whole: Piece, shards: readonly Shard[], motionScale: number, random: Random): void {
  for (const { geometry, embedding, isChip } of shards) {
    const { body } = jelly.add(geometry);
    transferState(whole, body, embedding);
    const { outward, upward, spin } = KICKS[isChip ? 'chip' : 'big'];
    const heading = Math.atan2(body.fit.centre[2], body.fit.centre[0]) + spread(random, VEER);
    const speed = motionScale * mix(outward[0], outward[1], random());
    body.kick(
      [Math.cos(heading) * speed, motionScale * mix(upward[0], upward[1], random()), Math.sin(heading) * speed],
      [0, 1, 2].map(() => spread(random, motionScale * spin)),
    );
  }
  jelly.remove(whole);
  jelly.world.contactPause = PARTING_STEPS;
}
