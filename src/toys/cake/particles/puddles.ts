import type { Vec3 } from 'wgpu-matrix';
import type { Palette } from '../../../render/scene.ts';
import { MAX_PUDDLES } from '../constants.ts';
import { STEP } from '../feel.ts';

/** A drip joins a puddle of its own colour if it lands within this distance of the puddle's middle. */
const JOINS_WITHIN = 0.3;
const LARGEST_RADIUS = 0.75;
/** The rate at which a puddle spreads toward its full size, per second. */
const SPREADING_RATE = 2.5;
const SPREAD = 2e-3;

interface Puddle {
  x: number;
  z: number;
  stripe: number;
  radius: number;
  /** The radius that it is spreading toward. */
  fullRadius: number;
}

/** Melted jelly on the plate. shaders/puddles.wgsl draws neighbours as one pool. */
export class Puddles {
  readonly all: readonly Puddle[] = Array.from({ length: MAX_PUDDLES }, () => ({
    x: 0.5,
    z: 0.5,
    stripe: 0,
    radius: 0.5,
    fullRadius: 0.5,
  }));
  count = 0;
  moving = false;

  reset(): void {
    this.count = 0;
    this.moving = false;
  }

  /** Adds a drip that would cover a disc of some radius by itself. */
  pour(place: Vec3, stripe: number, radius: number): void {
    const isFull = this.count === MAX_PUDDLES;
    let nearest: Puddle | null = null,
      least = isFull ? Infinity : JOINS_WITHIN;
    for (let index = 0; index < this.count; index++) {
      const puddle = this.all[index];
      const gap = Math.hypot(puddle.x - place[0], puddle.z - place[2]);
      if (gap >= least || (puddle.stripe !== stripe && !isFull)) continue;
      nearest = puddle;
      least = gap;
    }
    nearest ??= Object.assign(this.all[this.count++], { x: place[0], z: place[2], stripe, radius: 0, fullRadius: 0 });
    nearest.fullRadius = Math.min(Math.hypot(nearest.fullRadius, radius), LARGEST_RADIUS);
    this.moving = true;
  }

  step(): void {
    if (!this.moving) return;
    this.moving = false;
    for (let index = 0; index < this.count; index++) {
      const puddle = this.all[index];
      puddle.radius += (puddle.fullRadius - puddle.radius) * SPREADING_RATE * STEP;
      this.moving ||= puddle.fullRadius - puddle.radius > SPREAD;
    }
  }

  /** Writes eight numbers for each puddle: x, z and its radius, then from the fifth what its jelly absorbs. */
  describe(out: Float32Array, { media }: Palette): void {
    for (let index = 0; index < this.count; index++) {
      const { x, z, radius, stripe } = this.all[index];
      out[index * 8] = x;
      out[index * 8 + 1] = z;
      out[index * 8 + 2] = radius;
      for (let channel = 0; channel < 3; channel++) out[index * 8 + 4 + channel] = media.stripes[stripe * 4 + channel];
    }
  }
}
