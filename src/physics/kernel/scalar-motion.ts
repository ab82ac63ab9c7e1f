import type { Heap } from './heap.ts';
import * as At from './layout.ts';

// The loops over a body as a whole. Each takes the heap index of the body's header, in words.

function findCentre({ floats, words }: Heap, header: number): void {
  const positions = words[header + At.POSITIONS] >> 2,
    velocities = words[header + At.VELOCITIES] >> 2,
    rest = words[header + At.REST_OFFSETS] >> 2,
    end = words[header + At.NODE_COUNT] * 4;
  for (let axis = 0; axis < 3; axis++) {
    const origin = floats[positions + axis];
    let low = Infinity,
      high = -Infinity,
      centre = 0,
      velocity = 0;
    for (let at = 0; at < end; at += 4) {
      const position = floats[positions + at + axis];
      if (position < low) low = position;
      if (position > high) high = position;
      centre += (position - origin) * floats[rest + at + 3];
      velocity += floats[velocities + at + axis] * floats[rest + at + 3];
    }
    floats[header + At.BOX_MIN + axis] = low;
    floats[header + At.BOX_MAX + axis] = high;
    floats[header + At.CENTRE + axis] = origin + centre;
    floats[header + At.MEAN_VELOCITY + axis] = velocity;
  }
  let grounded = 0;
  for (let at = 1; at < end; at += 4) if (floats[positions + at] < At.GROUND_HEIGHT) grounded++;
  floats[header + At.GROUNDED] = grounded;
}

export function measure(heap: Heap, header: number): void {
  findCentre(heap, header);
  const { floats, words } = heap;
  const positions = words[header + At.POSITIONS] >> 2,
    velocities = words[header + At.VELOCITIES] >> 2,
    rest = words[header + At.REST_OFFSETS] >> 2,
    centre = header + At.CENTRE;
  floats.fill(0, header + At.MEAN_MOMENTUM, header + At.GROUNDED);
  for (let at = 0; at < words[header + At.NODE_COUNT] * 4; at += 4) {
    const share = floats[rest + at + 3];
    let squared = 0;
    for (let axis = 0; axis < 3; axis++) {
      const weighted = (floats[positions + at + axis] - floats[centre + axis]) * share,
        next = (axis + 1) % 3,
        last = (axis + 2) % 3;
      squared += floats[velocities + at + axis] ** 2;
      floats[header + At.MEAN_MOMENTUM + last] += weighted * floats[velocities + at + next];
      floats[header + At.MEAN_MOMENTUM + next] -= weighted * floats[velocities + at + last];
      for (let other = 0; other < 3; other++) {
        floats[header + At.COVARIANCE + other * 4 + axis] += weighted * floats[rest + at + other];
        floats[header + At.SPREAD + other * 4 + axis] +=
          weighted * (floats[positions + at + other] - floats[centre + other]);
      }
    }
    floats[header + At.MEAN_SQUARED_SPEED] += squared * share;
    if (squared > floats[header + At.TOP_SQUARED_SPEED]) floats[header + At.TOP_SQUARED_SPEED] = squared;
  }
}

/** One coordinate of the vector from a node to its place in the rigid pose. `at` is the node's index × 4. */
function toPose({ floats, words }: Heap, header: number, at: number, axis: number): number {
  const rest = (words[header + At.REST_OFFSETS] >> 2) + at;
  let off = floats[header + At.CENTRE + axis] - floats[(words[header + At.POSITIONS] >> 2) + at + axis];
  for (let column = 0; column < 3; column++)
    off += floats[header + At.POSE + column * 4 + axis] * floats[rest + column];
  return off;
}

export function findDeviation(heap: Heap, header: number): void {
  let worst = 0;
  for (let at = 0; at < heap.words[header + At.NODE_COUNT] * 4; at += 4) {
    let squared = 0;
    for (let axis = 0; axis < 3; axis++) squared += toPose(heap, header, at, axis) ** 2;
    if (squared > worst) worst = squared;
  }
  heap.floats[header + At.SQUARED_DEVIATION] = worst;
}

export function pullToPose(heap: Heap, header: number): void {
  const { floats, words } = heap;
  const velocities = words[header + At.VELOCITIES] >> 2;
  for (let at = 0; at < words[header + At.NODE_COUNT] * 4; at += 4) {
    for (let axis = 0; axis < 3; axis++)
      floats[velocities + at + axis] += floats[header + At.POSE_PULL] * toPose(heap, header, at, axis);
  }
}

export function dampNodes({ floats, words }: Heap, header: number): void {
  const positions = words[header + At.POSITIONS] >> 2,
    velocities = words[header + At.VELOCITIES] >> 2,
    centre = header + At.CENTRE,
    spin = header + At.ADDED_SPIN;
  for (let at = 0; at < words[header + At.NODE_COUNT] * 4; at += 4) {
    for (let axis = 0; axis < 3; axis++) {
      const next = (axis + 1) % 3,
        last = (axis + 2) % 3;
      floats[velocities + at + axis] =
        floats[velocities + at + axis] * floats[header + At.KEPT_SHARE] +
        floats[header + At.ADDED_DRIFT + axis] +
        floats[spin + next] * (floats[positions + at + last] - floats[centre + last]) -
        floats[spin + last] * (floats[positions + at + next] - floats[centre + next]);
    }
  }
}
