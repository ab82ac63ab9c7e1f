import { type Vec3, vec3 } from 'wgpu-matrix';

export type Triple = readonly [number, number, number];

/** The points where `normal · p = offset`. As a half-space, the side that the normal points away from. */
export interface Plane {
  readonly normal: Triple;
  readonly offset: number;
}

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export class Ray {
  readonly origin: Vec3 = vec3.create();
  /** The direction, of unit length. */
  readonly direction: Vec3 = vec3.create();

  /** Where the ray reaches a height. If that is past `farthest` or never, the point that far along, moved to it. */
  atHeight(height: number, farthest: number, out: Vec3): Vec3 {
    const distance = (height - this.origin[1]) / this.direction[1];
    vec3.addScaled(this.origin, this.direction, distance > 0 ? Math.min(distance, farthest) : farthest, out);
    out[1] = height;
    return out;
  }
}

/** An axis-aligned bounding box. */
export class Box {
  readonly min: Vec3 = vec3.create();
  readonly max: Vec3 = vec3.create();

  clear(): void {
    this.min.fill(Infinity);
    this.max.fill(-Infinity);
  }

  include(other: Box): void {
    vec3.min(this.min, other.min, this.min);
    vec3.max(this.max, other.max, this.max);
  }

  /** Fits the box to the first `count` points of a packed array. */
  fit(points: Float32Array, stride: number, count: number): this {
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (let at = axis; at < count * stride; at += stride) {
        const value = points[at];
        if (value < low) low = value;
        if (value > high) high = value;
      }
      this.min[axis] = low;
      this.max[axis] = high;
    }
    return this;
  }

  isHitBy({ origin, direction }: Ray, margin: number): boolean {
    let enter = 0;
    let leave = Infinity;
    for (let axis = 0; axis < 3; axis++) {
      const toMin = (this.min[axis] - margin - origin[axis]) / direction[axis];
      const toMax = (this.max[axis] + margin - origin[axis]) / direction[axis];
      enter = Math.max(enter, Math.min(toMin, toMax));
      leave = Math.min(leave, Math.max(toMin, toMax));
    }
    return enter <= leave;
  }
}

export const toTriple = (vector: ArrayLike<number>): [number, number, number] => [vector[0], vector[1], vector[2]];
