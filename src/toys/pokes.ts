import type { Vec3 } from 'wgpu-matrix';
import type { Body } from '../physics/body.ts';
import type { World } from '../physics/world.ts';

/** The tuning of a poke. */
export interface Finger {
  readonly radius: number;
  /** The push at its middle, in units per second², and how long it lasts. */
  readonly push: number;
  readonly seconds: number;
  /** The most speed that it gives a whole piece. One lighter than `fullMass` gets less, or it would be knocked over. */
  readonly speed: number;
  readonly fullMass: number;
}

/** A short push on one spot. */
interface Poke {
  readonly body: Body;
  readonly direction: Vec3;
  /** The speed that each node gains in a step at the height of the push. */
  readonly weights: Float32Array;
  steps: number;
}

/** The pokes that are under way. */
export class Pokes {
  private readonly active: Poke[] = [];

  constructor(
    private readonly world: World,
    private readonly finger: Finger,
  ) {}

  get moving(): boolean {
    return this.active.length > 0;
  }

  private get steps(): number {
    return Math.round(this.finger.seconds / this.world.material.stepSeconds);
  }

  add(body: Body, point: Vec3, direction: Vec3, strength: number): void {
    const { positions } = body;
    const { masses, mass } = body.shape;
    const { radius, push, speed, fullMass } = this.finger;
    const { stepSeconds } = this.world.material;
    const nearness = masses.map((_, node) => {
      const square = point.reduce((sum, place, axis) => sum + (place - positions[node * 4 + axis]) ** 2, 0);
      return Math.max(0, 1 - square / radius ** 2) ** 2;
    });
    const pushedMass = nearness.reduce((sum, each, node) => sum + each * masses[node], 0);
    const fullSpeed = (pushedMass * push * this.steps * stepSeconds) / 2 / mass;
    const gentleness = Math.min(1, (speed * Math.min(1, 0.35 + mass / fullMass)) / fullSpeed);
    const weights = nearness.map((each) => each * gentleness * push * stepSeconds * strength);
    this.active.push({ body, direction, weights, steps: 0 });
  }

  step(): void {
    const { active, steps } = this;
    for (let index = active.length - 1; index >= 0; index--) {
      const poke = active[index];
      const { body, weights, direction } = poke;
      const swell = Math.sin((Math.PI * (++poke.steps - 0.5)) / steps) ** 2;
      const isPresent = this.world.bodies.includes(body);
      if (!isPresent || poke.steps >= steps) active.splice(index, 1);
      if (!isPresent) continue;
      for (let node = 0; node < weights.length; node++)
        for (let axis = 0; axis < 3; axis++)
          body.velocities[node * 4 + axis] += direction[axis] * weights[node] * swell;
      body.wake();
    }
  }

  clear(): void {
    this.active.length = 0;
  }
}
