import { vec3d } from 'wgpu-matrix';
import { inChunks, type Job } from '../../math/job.ts';
import type { Plane } from '../../math/space.ts';
import { type Field, Probe } from '../fields/field.ts';
import type { Surface } from './surface.ts';
import { triangulate } from '../planar/triangulate.ts';

/** A closed skin: three indices into a `MeshClipper`'s points per triangle, anticlockwise from outside. */
export type Shell = readonly number[];

const ON_PLANE = 1e-9;
const KEY_BASE = 2 ** 17;
const TRIANGLES_PER_YIELD = 1024;

const triangleKey = (shell: Shell, at: number): number =>
  (shell[at] * KEY_BASE + shell[at + 1]) * KEY_BASE + shell[at + 2];
const nextCorner = (at: number): number => (at % 3 === 2 ? at - 2 : at + 1);

/** Cuts closed skins with planes, and closes each cut with a flat cap. All its shells share one list of points. */
export class MeshClipper {
  readonly whole: Shell;
  private readonly points: number[];

  constructor(
    { positions, triangles }: Surface,
    /** The longest edge inside a cap. */
    private readonly capSpacing: number,
  ) {
    this.points = Array.from(positions);
    this.whole = Array.from(triangles);
  }

  /** The part of a shell that is inside every half-space. Returns null if a cap would need a hole in it. */
  *clip(shell: Shell, bounds: readonly Plane[]): Job<Shell | null> {
    let part = shell;
    for (const bound of bounds) {
      const kept = yield* this.slice(part, bound, false);
      for (const loop of yield* this.openLoops(kept, bound)) if (!(yield* this.cap(loop, bound, kept))) return null;
      part = kept;
    }
    return part;
  }

  /** Removes the part that is inside every half-space. Returns the remainder and that part, or null as `clip` does. */
  *notch(shell: Shell, bounds: readonly Plane[]): Job<[Shell, Shell] | null> {
    let sliced = shell;
    for (const bound of bounds) sliced = yield* this.slice(sliced, bound, true);
    const corner = yield* this.clip(sliced, bounds);
    if (!corner) return null;
    // The remainder has the triangles that the corner lacks, and the corner's caps with reversed winding.
    const caps = new Set<number>();
    const left: number[] = [];
    for (let at = 0; at < corner.length; at += 3) caps.add(triangleKey(corner, at));
    yield;
    for (let at = 0; at < sliced.length; at += 3)
      if (!caps.delete(triangleKey(sliced, at))) left.push(sliced[at], sliced[at + 1], sliced[at + 2]);
    for (let at = 0; at < corner.length; at += 3)
      if (caps.has(triangleKey(corner, at))) left.push(corner[at], corner[at + 2], corner[at + 1]);
    return [left, corner];
  }

  /** Copies a shell into a surface with its own vertices, taking the normals from a field. */
  *toSurface(shell: Shell, field: Field): Job<Surface> {
    const numbers = new Int32Array(this.points.length / 3).fill(-1);
    const triangles = new Uint32Array(shell.length);
    const positions: number[] = [],
      normals: number[] = [];
    const probe = new Probe();
    yield* inChunks(shell.length, TRIANGLES_PER_YIELD, (at): void => {
      const point = shell[at];
      if (numbers[point] < 0) {
        numbers[point] = positions.length / 3;
        for (let axis = 0; axis < 3; axis++) positions.push((probe.point[axis] = this.points[point * 3 + axis]));
        field.sample(probe);
        normals.push(probe.normal[0], probe.normal[1], probe.normal[2]);
      }
      triangles[at] = numbers[point];
    });
    return { positions: new Float32Array(positions), normals: new Float32Array(normals), triangles };
  }

  private beyond(point: number, { normal, offset }: Plane): number {
    const { points } = this;
    const distance =
      points[point * 3] * normal[0] + points[point * 3 + 1] * normal[1] + points[point * 3 + 2] * normal[2] - offset;
    return Math.abs(distance) < ON_PLANE ? 0 : distance;
  }

  /** Splits the triangles that cross a plane. Neighbours share the new point on an edge, so no crack opens. */
  private *slice(shell: Shell, plane: Plane, keepsBeyond: boolean): Job<number[]> {
    const { points } = this;
    const crossings = new Map<number, number>();
    const crossing = (a: number, b: number): number => {
      const key = Math.min(a, b) * KEY_BASE + Math.max(a, b);
      if (!crossings.has(key)) {
        const share = this.beyond(a, plane) / (this.beyond(a, plane) - this.beyond(b, plane));
        crossings.set(key, points.length / 3);
        for (let axis = 0; axis < 3; axis++)
          points.push(points[a * 3 + axis] + (points[b * 3 + axis] - points[a * 3 + axis]) * share);
      }
      return crossings.get(key) as number;
    };
    const sliced: number[] = [];
    yield* inChunks(shell.length / 3, TRIANGLES_PER_YIELD, (triangle): void => {
      const first = triangle * 3;
      const a = this.beyond(shell[first], plane),
        b = this.beyond(shell[first + 1], plane),
        c = this.beyond(shell[first + 2], plane);
      const isInside = Math.max(a, b, c) <= 0;
      if (isInside || Math.min(a, b, c) >= 0) {
        if (isInside || keepsBeyond) sliced.push(shell[first], shell[first + 1], shell[first + 2]);
        return;
      }
      for (const side of keepsBeyond ? [1, -1] : [1]) {
        const outline: number[] = [];
        for (let at = first; at < first + 3; at++) {
          const here = side * this.beyond(shell[at], plane),
            next = side * this.beyond(shell[nextCorner(at)], plane);
          if (here <= 0) outline.push(shell[at]);
          if (here * next < 0) outline.push(crossing(shell[at], shell[nextCorner(at)]));
        }
        for (let corner = 2; corner < outline.length; corner++)
          sliced.push(outline[0], outline[corner - 1], outline[corner]);
      }
    });
    return sliced;
  }

  /** The shell's boundary loops on a plane, each in the direction that its cap must run. */
  private *openLoops(shell: Shell, plane: Plane): Job<number[][]> {
    const open = new Set<number>();
    yield* inChunks(shell.length, 3 * TRIANGLES_PER_YIELD, (at): void => {
      const from = shell[at],
        to = shell[nextCorner(at)];
      if (this.beyond(from, plane) === 0 && this.beyond(to, plane) === 0 && !open.delete(to * KEY_BASE + from))
        open.add(from * KEY_BASE + to);
    });
    const following = new Map([...open].map((key) => [key % KEY_BASE, Math.floor(key / KEY_BASE)]));
    const loops: number[][] = [];
    for (const start of following.keys()) {
      const loop: number[] = [];
      let point = start;
      for (let next = following.get(point); next !== undefined; next = following.get(point)) {
        loop.push(point);
        following.delete(point);
        point = next;
      }
      loops.push(loop);
    }
    return loops;
  }

  private *cap(loop: number[], { normal, offset }: Plane, shell: number[]): Job<boolean> {
    const { points } = this;
    const across = vec3d.normalize(vec3d.cross([...normal], Math.abs(normal[1]) < 0.9 ? [0, 1, 0] : [1, 0, 0]));
    const up = vec3d.cross([...normal], across);
    const flat = loop.flatMap((point) =>
      [across, up].map((axis) => vec3d.dot(axis, points.slice(point * 3, point * 3 + 3))),
    );
    const triangles = yield* triangulate(flat, this.capSpacing);
    if (!triangles) return false;
    const firstInner = points.length / 3 - loop.length;
    for (let at = loop.length * 2; at < flat.length; at += 2) {
      for (let axis = 0; axis < 3; axis++)
        points.push(normal[axis] * offset + across[axis] * flat[at] + up[axis] * flat[at + 1]);
    }
    for (const corner of triangles) shell.push(corner < loop.length ? loop[corner] : firstInner + corner);
    return true;
  }
}

/** Whether a skin is a single connected component. */
export function isConnected({ positions, triangles }: Surface): boolean {
  const parents = Int32Array.from({ length: positions.length / 3 }, (_, vertex) => vertex);
  const rootOf = (vertex: number): number => {
    let root = vertex;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  for (let at = 0; at < triangles.length; at++) parents[rootOf(triangles[at])] = rootOf(triangles[nextCorner(at)]);
  return parents.every((_, vertex) => rootOf(vertex) === rootOf(0));
}
