import type { Heap } from './heap.ts';
import * as At from './layout.ts';

/**
 * Pushes each touching node out along its contact's normal, with Coulomb friction, and the touched nodes the other way.
 */
export function solveContacts({ floats, words }: Heap, list: number): void {
  const first = words[list + At.CONTACTS] >> 2,
    end = first + words[list + At.CONTACT_COUNT] * At.CONTACT_WORDS;
  for (let at = first; at < end; at += At.CONTACT_WORDS) {
    let x = 0,
      y = 0,
      z = 0;
    for (let each = 0; each < 5; each++) {
      const node = words[at + At.CONTACT_NODES + each] >> 2,
        weight = floats[at + At.CONTACT_WEIGHTS + each];
      x += weight * floats[node];
      y += weight * floats[node + 1];
      z += weight * floats[node + 2];
    }
    const nx = floats[at + At.CONTACT_NORMAL],
      ny = floats[at + At.CONTACT_NORMAL + 1],
      nz = floats[at + At.CONTACT_NORMAL + 2];
    const depth =
      floats[at + At.CONTACT_OFFSET] +
      floats[at + At.CONTACT_EASING] * floats[list + At.PROGRESS] -
      (x * nx + y * ny + z * nz);
    if (depth <= 0) continue;

    for (let each = 0; each < 5; each++) {
      const node = (words[at + At.CONTACT_NODES + each] + words[at + At.CONTACT_PREVIOUS + Math.min(each, 1)]) >> 2,
        weight = floats[at + At.CONTACT_WEIGHTS + each];
      x -= weight * floats[node];
      y -= weight * floats[node + 1];
      z -= weight * floats[node + 2];
    }
    const closing = x * nx + y * ny + z * nz;
    const slideX = x - closing * nx,
      slideY = y - closing * ny,
      slideZ = z - closing * nz;
    const grip = Math.min(
      1,
      (floats[list + At.FRICTION] * depth) / (Math.sqrt(slideX * slideX + slideY * slideY + slideZ * slideZ) + 1e-12),
    );
    for (let each = 0; each < 5; each++) {
      const node = words[at + At.CONTACT_NODES + each] >> 2;
      const share = floats[at + At.CONTACT_WEIGHTS + each] * floats[node + 3] * floats[at + At.CONTACT_MASS];
      floats[node] += share * (nx * depth - slideX * grip);
      floats[node + 1] += share * (ny * depth - slideY * grip);
      floats[node + 2] += share * (nz * depth - slideZ * grip);
    }
  }
}
