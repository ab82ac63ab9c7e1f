import { type Random, spread } from '../../math/random.ts';
import { clamp } from '../../math/scalar.ts';
import type { Body } from '../../physics/body.ts';

/** Makes a body hop and spin, and shears its top sideways so that it lands wobbling. */
export function nudge(body: Body, fullSpeed: number, random: Random): void {
  const { positions, velocities, box } = body;
  const { centre } = body.fit;
  // A body that is rising or airborne gets a weaker nudge, so that repeated nudges do not add up.
  body.measure();
  const speed = fullSpeed * clamp(1 - Math.max(0, body.fit.velocity[1]) / fullSpeed - box.min[1] / fullSpeed, 0, 1);
  const heading = random() * 2 * Math.PI;
  const swayX = Math.cos(heading) * speed,
    swayZ = Math.sin(heading) * speed;
  const twirl = spread(random, speed * 0.35);
  const height = box.max[1] - box.min[1];
  for (let at = 0; at < body.nodeCount * 4; at += 4) {
    const x = positions[at] - centre[0],
      z = positions[at + 2] - centre[2];
    const lean = (positions[at + 1] - centre[1]) / height;
    velocities[at] += swayX * (lean + 0.12) + twirl * z;
    velocities[at + 1] += speed + (x * swayX + z * swayZ) * 0.4;
    velocities[at + 2] += swayZ * (lean + 0.12) - twirl * x;
  }
  body.wake();
}
