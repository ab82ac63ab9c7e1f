import { vec3 } from 'wgpu-matrix';
import { type Random, spread } from '../../math/random.ts';
import { clamp } from '../../math/scalar.ts';
import type { Triple } from '../../math/space.ts';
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

/** Pushes a body in a world direction, and its top harder than its foot, so that it wobbles as it goes. */
export function shove(body: Body, fullSpeed: number, direction: Triple): void {
  const { positions, velocities, box } = body;
  const unit = vec3.normalize([...direction]);
  // A body that is already going that way gets less, so that repeated shoves do not add up.
  body.measure();
  const speed = clamp(fullSpeed - vec3.dot([...body.fit.velocity], unit), 0, fullSpeed);
  for (let at = 0; at < body.nodeCount * 4; at += 4) {
    const height = (positions[at + 1] - box.min[1]) / (box.max[1] - box.min[1]);
    for (let axis = 0; axis < 3; axis++) velocities[at + axis] += unit[axis] * speed * (0.4 + 1.2 * height);
  }
  body.wake();
}
