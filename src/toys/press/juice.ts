import { mat4, vec3 } from 'wgpu-matrix';
import { type Random, spread } from '../../math/random.ts';
import { mix } from '../../math/scalar.ts';
import type { Triple } from '../../math/space.ts';
import { LazyMesh } from '../../geometry/props/lazy-mesh.ts';
import type { Patch } from '../../geometry/props/patches.ts';
import type { Body } from '../../physics/body.ts';
import { STEP_SECONDS } from '../../physics/material.ts';
import type { Prop } from '../../render/scene.ts';
import { DROPS, FINISH } from './constants.ts';

/** Ranges for a drop: its radius, and its launch speeds in units per second. */
const RADII = [0.022, 0.055] as const;
const OUTWARD = [0.3, 3.4] as const;
const UPWARD = [1.5, 5.2] as const;
const GRAVITY = 15;
/** Drops leave over this range of seconds after the burst, whose own frame has no time to start drawing them. */
const DELAYS = [0.02, 0.11] as const;
/** A stain is this many times as wide as its drop, and spreads to that at this rate per second. */
const SPLASH = 2.6;
const SPREAD_RATE = 14;
/** The juice has landed and spread after this many steps. */
const STEPS = 1.3 / STEP_SECONDS;
const UP = vec3.create(0, 1, 0);

/** A teardrop that flies toward +z, with its middle at a point. */
const teardrop = (size: number, [x, y, z]: Triple): Patch => ({
  finish: FINISH.juice,
  columns: 8,
  rows: 6,
  at(u, v): Triple {
    const radius = size * Math.sin(Math.PI * v) * mix(0.55, 1.25, v);
    return [
      x + radius * Math.cos(2 * Math.PI * u),
      y + radius * Math.sin(2 * Math.PI * u),
      z - size * 1.7 * Math.cos(Math.PI * v),
    ];
  },
});

/** A drop of radius 1, with the droplets that trail it. */
export const DROP_MESH = new LazyMesh(() => [
  teardrop(1, [0, 0, 0]),
  teardrop(0.55, [0.3, -0.5, -4]),
  teardrop(0.4, [-2.6, 1.4, -6.5]),
  teardrop(0.45, [3, 2, -1.5]),
  teardrop(0.5, [-3.5, -1, 3]),
  teardrop(0.32, [2, 3.5, 5.5]),
  teardrop(0.3, [4.5, -1.5, -8]),
]);

interface Drop {
  readonly start: Triple;
  readonly velocity: Triple;
  readonly radius: number;
  /** When it leaves, in seconds after the burst, and when it reaches the bed, in seconds after that. */
  readonly delay: number;
  readonly landing: number;
}

/** The spray of a burst, and the stains that it leaves on the bed. Both follow from the time since the burst alone. */
export class Juice {
  /** For machine.wgsl. A stain is its x and z, then its two radii. */
  readonly uniforms = { stains: new Float32Array((DROPS + 1) * 4), stainCount: [0], juice: [0, 0, 0] };
  private readonly props: Prop[] = [];
  private drops: Drop[] = [];
  /** The half-sides of the wet patch where the jelly stood. */
  private patch = [0, 0];
  private steps = STEPS;
  private readonly place = vec3.create();
  private readonly ahead = vec3.create();

  /** Drops are drawn as props, which need no shader of their own. They are added to `sceneProps`. */
  constructor(private readonly sceneProps: Prop[]) {}

  get moving(): boolean {
    return this.steps < STEPS;
  }

  /** Adds one more hidden prop, until there are enough. The burst's frame has no time to set them all up. */
  prepare(): void {
    if (this.props.length === DROPS) return;
    const prop: Prop = { model: DROP_MESH.model, matrix: mat4.identity(), middle: [0, 0, 0], reach: 0, visible: false };
    this.props.push(prop);
    this.sceneProps.push(prop);
  }

  clear(): void {
    this.drops = [];
    this.steps = STEPS;
  }

  /** Throws drops from the edge of a squashed body. */
  spray({ box: { min, max } }: Body, motionScale: number, random: Random): void {
    this.steps = 0;
    const [halfX, halfZ] = [(max[0] - min[0]) / 2, (max[2] - min[2]) / 2];
    this.patch = [0.45 * halfX, 0.45 * Math.max(halfZ, 0.7)];
    this.drops = this.props.map((_, index): Drop => {
      const angle = (2 * Math.PI * (index + spread(random, 0.5))) / DROPS;
      const [x, z] = [Math.cos(angle), Math.sin(angle)],
        out = mix(0.55, 0.85, random()),
        height = max[1] / 2;
      const speed = motionScale * mix(...OUTWARD, random()),
        rise = motionScale * mix(...UPWARD, random());
      return {
        start: [x * halfX * out, height, z * halfZ * out],
        // The bed is wider than it is deep.
        velocity: [x * speed * 0.8, rise, z * speed * 0.55],
        radius: mix(...RADII, random() ** 2),
        delay: mix(...DELAYS, random()),
        landing: (rise + Math.sqrt(rise * rise + 2 * GRAVITY * height)) / GRAVITY,
      };
    });
  }

  step(): void {
    if (this.moving) this.steps++;
  }

  /** Poses the drops and the stains between the last step (0) and this one (1). */
  pose(between: number): void {
    const { drops, props, place, ahead } = this;
    const seconds = Math.max(this.steps - (this.moving ? 1 - between : 0), 0) * STEP_SECONDS;
    this.uniforms.stainCount[0] = 0;
    if (drops.length > 0) this.addStain(0, 0, this.patch[0], this.patch[1], seconds);
    for (let index = 0; index < props.length; index++) {
      const age = index < drops.length ? seconds - drops[index].delay : -1;
      props[index].visible = age >= 0 && age < drops[index].landing;
      if (age < 0) continue;
      const { start, velocity, radius, landing } = drops[index];
      const flown = Math.min(age, landing);
      for (let axis = 0; axis < 3; axis++) {
        const fall = axis === 1 ? GRAVITY * flown : 0;
        place[axis] = start[axis] + (velocity[axis] - fall / 2) * flown;
        ahead[axis] = place[axis] + velocity[axis] - fall;
      }
      const { matrix } = props[index];
      if (age < landing) mat4.uniformScale(mat4.aim(place, ahead, UP, matrix), radius, matrix);
      else this.addStain(place[0], place[2], radius * SPLASH, radius * SPLASH, age - landing);
    }
  }

  private addStain(x: number, z: number, across: number, deep: number, age: number): void {
    const { stains, stainCount } = this.uniforms;
    const at = 4 * stainCount[0]++,
      share = 1 - 0.7 * Math.exp(-SPREAD_RATE * age);
    stains[at] = x;
    stains[at + 1] = z;
    stains[at + 2] = across * share;
    stains[at + 3] = deep * share;
  }
}
