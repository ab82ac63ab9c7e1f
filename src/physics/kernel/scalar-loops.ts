import type { Heap } from './heap.ts';
import type { Loops } from './kernel.ts';
import * as At from './layout.ts';
import { solveContacts } from './scalar-contacts.ts';
import { ScalarElements } from './scalar-elements.ts';
import { dampNodes, findDeviation, measure, pullToPose } from './scalar-motion.ts';

/** The SIMD loops in plain TypeScript: their readable reference, their test oracle and their fallback. */
export class ScalarLoops implements Loops {
  private readonly elements: ScalarElements;

  constructor(private readonly heap: Heap) {
    this.elements = new ScalarElements(heap);
  }

  predict(body: number): void {
    const { floats, words } = this.heap;
    const header = body >> 2;
    const seconds = floats[header + At.SUBSTEP_SECONDS];
    const positions = words[header + At.POSITIONS] >> 2;
    const previous = words[header + At.PREVIOUS] >> 2;
    const velocities = words[header + At.VELOCITIES] >> 2;
    for (let at = 0; at < words[header + At.NODE_COUNT] * 4; at += 4) {
      floats[velocities + at + 1] -= floats[header + At.GRAVITY] * seconds;
      for (let word = at; word < at + 4; word++) {
        floats[previous + word] = floats[positions + word];
        floats[positions + word] += floats[velocities + word] * seconds;
      }
    }
  }

  projectTets(body: number): void {
    this.elements.projectTets(body >> 2);
  }

  projectCells(body: number): void {
    this.elements.projectCells(body >> 2);
  }

  limitEdges(body: number): void {
    const { floats, words } = this.heap;
    const header = body >> 2;
    const positions = words[header + At.POSITIONS] >> 2;
    for (let slot = 0; slot < words[header + At.EDGE_BATCH_COUNT] * At.LANES; slot++) {
      const edge = (words[header + At.EDGE_BATCHES] >> 2) + (slot >> 2) * At.EDGE_ROWS * At.LANES + (slot & 3);
      const from = positions + (words[edge] >> 2),
        to = positions + (words[edge + At.LANES] >> 2);
      const x = floats[to] - floats[from],
        y = floats[to + 1] - floats[from + 1],
        z = floats[to + 2] - floats[from + 2];
      const length = Math.sqrt(x * x + y * y + z * z),
        rest = floats[edge + At.EDGE_LENGTH * At.LANES];
      const excess =
        length -
        Math.min(Math.max(length, rest * floats[header + At.MIN_STRETCH]), rest * floats[header + At.MAX_STRETCH]);
      if (excess === 0) continue;
      const pull = excess / (length * (floats[from + 3] + floats[to + 3]) + At.TINY);
      for (let axis = 0; axis < 3; axis++) {
        const along = floats[to + axis] - floats[from + axis];
        floats[from + axis] += along * pull * floats[from + 3];
        floats[to + axis] -= along * pull * floats[to + 3];
      }
    }
  }

  commit(body: number): void {
    const { floats, words } = this.heap;
    const header = body >> 2;
    const seconds = floats[header + At.SUBSTEP_SECONDS];
    const maxSpeed = floats[header + At.MAX_SPEED];
    for (let at = 0; at < words[header + At.NODE_COUNT] * 4; at += 4) {
      const position = (words[header + At.POSITIONS] >> 2) + at;
      const previous = (words[header + At.PREVIOUS] >> 2) + at;
      const velocity = (words[header + At.VELOCITIES] >> 2) + at;
      const depth = -floats[position + 1];
      if (depth > 0) {
        // Coulomb friction on positions: the depth stands for the normal force.
        const slideX = floats[position] - floats[previous],
          slideZ = floats[position + 2] - floats[previous + 2];
        const slide = Math.sqrt(slideX * slideX + slideZ * slideZ);
        const sticks = slide <= depth * floats[header + At.STATIC_FRICTION];
        const kept = sticks ? 0 : 1 - (depth * floats[header + At.KINETIC_FRICTION]) / slide;
        floats[position] = floats[previous] + slideX * kept;
        floats[position + 1] = 0;
        floats[position + 2] = floats[previous + 2] + slideZ * kept;
      }
      const x = (floats[position] - floats[previous]) / seconds;
      const y = (floats[position + 1] - floats[previous + 1]) / seconds;
      const z = (floats[position + 2] - floats[previous + 2]) / seconds;
      const squared = x * x + y * y + z * z;
      const cap = squared > maxSpeed * maxSpeed ? maxSpeed / Math.sqrt(squared) : 1;
      floats[velocity] = x * cap;
      floats[velocity + 1] = y * cap;
      floats[velocity + 2] = z * cap;
    }
  }

  measure(body: number): void {
    measure(this.heap, body >> 2);
  }

  findDeviation(body: number): void {
    findDeviation(this.heap, body >> 2);
  }

  dampNodes(body: number): void {
    dampNodes(this.heap, body >> 2);
  }

  pullToPose(body: number): void {
    pullToPose(this.heap, body >> 2);
  }

  solveContacts(list: number): void {
    solveContacts(this.heap, list >> 2);
  }

  fitFrames(body: number, frames: number): void {
    const { floats, words } = this.heap;
    const header = body >> 2,
      count = words[header + At.NODE_COUNT],
      back = 1 - floats[header + At.BLEND];
    const positions = words[header + At.POSITIONS] >> 2,
      start = words[header + At.STEP_START] >> 2,
      blended = words[header + At.PREVIOUS] >> 2;
    for (let at = 0; at < count * 4; at++)
      floats[blended + at] = floats[positions + at] + (floats[start + at] - floats[positions + at]) * back;
    floats.fill(0, frames >> 2, (frames >> 2) + count * 12);
    for (
      let frame = frames >> 2, link = words[header + At.LINKS] >> 2;
      frame < (frames >> 2) + count * 12;
      frame += 12
    ) {
      for (let left = words[link++]; left > 0; left--, link += At.LINK_WORDS) {
        const node = blended + (words[link + 4] >> 2);
        for (let word = 0; word < 12; word++)
          floats[frame + word] += floats[link + (word & 3)] * floats[node + (word >> 2)];
      }
    }
  }

  dampEdges(body: number): void {
    const { floats, words } = this.heap;
    const header = body >> 2;
    const positions = words[header + At.POSITIONS] >> 2;
    const velocities = words[header + At.VELOCITIES] >> 2;
    for (let batch = 0; batch < words[header + At.EDGE_BATCH_COUNT]; batch++) {
      for (let lane = 0; lane < At.LANES; lane++) {
        const edge = (words[header + At.EDGE_BATCHES] >> 2) + batch * At.EDGE_ROWS * At.LANES + lane;
        const from = words[edge] >> 2,
          to = words[edge + At.LANES] >> 2;
        let lengthSquared = 0;
        let stretching = 0;
        for (let axis = 0; axis < 3; axis++) {
          const along = floats[positions + to + axis] - floats[positions + from + axis];
          lengthSquared += along * along;
          stretching += along * (floats[velocities + to + axis] - floats[velocities + from + axis]);
        }
        const fromWeight = floats[positions + from + 3],
          toWeight = floats[positions + to + 3];
        const impulse =
          (floats[header + At.EDGE_DAMPING] * stretching) / (lengthSquared * (fromWeight + toWeight) + At.TINY);
        for (let axis = 0; axis < 3; axis++) {
          const along = floats[positions + to + axis] - floats[positions + from + axis];
          floats[velocities + from + axis] += along * impulse * fromWeight;
          floats[velocities + to + axis] -= along * impulse * toWeight;
        }
      }
    }
  }
}
