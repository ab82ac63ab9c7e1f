import { type Vec3, vec3 } from 'wgpu-matrix';
import type { OrbitCamera } from '../../camera/orbit-camera.ts';
import type { Jelly, Touch } from '../jelly.ts';
import type { Block } from './machine-model.ts';
import type { Machine } from './machine.ts';

/** The skin may sink this far into steel that it touches, and still be in sight. */
const TOUCHING = 0.03;

/** A lower bound on the distance to a block, negative inside. */
function distanceTo({ x: offset = 0, halfX = 0, halfZ = 0, radius, from, to }: Block, [x, y, z]: Vec3): number {
  const aside = Math.hypot(Math.max(Math.abs(Math.abs(x) - offset) - halfX, 0), Math.max(Math.abs(z) - halfZ, 0));
  return Math.max(aside - radius, from - y, y - to);
}

/** Finds the jelly under a screen point, leaving out what the machine hides. */
export class Sight {
  constructor(
    private readonly jelly: Jelly,
    private readonly machine: Machine,
    private readonly camera: OrbitCamera,
  ) {}

  /** Whether the line from the eye to a point is clear of steel. It is found by sphere tracing. */
  sees(point: ArrayLike<number>): boolean {
    const { blocks, setup } = this.machine;
    const [start, end] = [this.camera.eye, point].map((each) =>
      vec3.rotateY(Array.from(each), [0, 0, 0], -setup.frameYaw),
    );
    const length = vec3.distance(start, end),
      at = vec3.create();
    for (let along = 0; along < length - TOUCHING;) {
      vec3.lerp(start, end, along / length, at);
      const clearance = Math.min(...blocks.map((block) => distanceTo(block, at)));
      if (clearance < 0) return false;
      along += Math.max(clearance, TOUCHING / 4);
    }
    return true;
  }

  /** The point that a press here would grab: a hit, or else the nearest node in sight within `tolerance` pixels. */
  touch(x: number, y: number, tolerance: number, precision: 'castExact' | 'castRough'): Touch | null {
    const hit = this.jelly.raycast(x, y, precision);
    if (hit && this.sees(hit.point)) return hit;
    return tolerance > 0 ? this.near(x, y, tolerance) : null;
  }

  private near(x: number, y: number, tolerance: number): Touch | null {
    const nearby: (Touch & { gap: number })[] = [];
    for (const piece of this.jelly.pieces) {
      for (const node of piece.geometry.shape.surfaceNodes) {
        const point = piece.body.positions.subarray(node * 4, node * 4 + 3);
        const onScreen = this.camera.project(point);
        const gap = onScreen ? Math.hypot(onScreen.x - x, onScreen.y - y) : Infinity;
        if (gap < tolerance) nearby.push({ piece, point: vec3.clone(point), gap });
      }
    }
    return nearby.toSorted((a, b) => a.gap - b.gap).find(({ point }) => this.sees(point)) ?? null;
  }
}
