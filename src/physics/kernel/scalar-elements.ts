import { CELL_TETS } from '../../geometry/lattices/hex-lattice.ts';
import type { Heap } from './heap.ts';
import * as At from './layout.ts';

const ROW = At.LANES;

/**
 * Projects tets and cells one at a time, in the order that the SIMD lanes would. An element is the heap index of its
 * lane's first row.
 */
export class ScalarElements {
  /** The heap indices of the current element's corners, and their positions relative to the first corner. */
  private readonly corners = new Int32Array(8);
  private readonly points = new Float64Array(24);
  /** Per corner: the vector to its place in the rotated rest shape. */
  private readonly toGoal = new Float64Array(24);
  /** The element's covariance over its trace, and its rotation: one world-space column per rest axis. */
  private readonly covariance = new Float64Array(9);
  private readonly axes = new Float64Array(9);
  /** The mass-weighted mean square of `toGoal`. */
  private misfit = 0;

  constructor(private readonly heap: Heap) {}

  projectTets(header: number): void {
    const { points, toGoal, covariance } = this;
    const { floats, words } = this.heap;
    const share = floats[header + At.SHAPE_STIFFNESS] / (1 + floats[header + At.SHAPE_STIFFNESS]);
    for (let slot = 0; slot < words[header + At.BATCH_COUNT] * ROW; slot++) {
      const tet = this.read(header, slot, At.TET_ROWS, 4);
      for (let column = 0; column < 3; column++) {
        const at = tet + (At.TET_MOMENTS + column) * ROW;
        for (let axis = 0; axis < 3; axis++)
          covariance[column * 3 + axis] =
            floats[at] * points[3 + axis] +
            floats[at + 3 * ROW] * points[6 + axis] +
            floats[at + 6 * ROW] * points[9 + axis];
      }
      this.refineRotation(tet);
      this.findGoals(tet, 4);
      for (let at = 0; at < 12; at++) points[at] += share * floats[tet + At.TET_STIFFNESS * ROW] * toGoal[at];
      this.projectVolume(header, tet + At.TET_VOLUME * ROW, 0, 1, 2, 3);
      this.write(4);
    }
  }

  projectCells(header: number): void {
    const { points, toGoal, covariance } = this;
    const { floats, words } = this.heap;
    for (let slot = 0; slot < words[header + At.BATCH_COUNT] * ROW; slot++) {
      const cell = this.read(header, slot, At.CELL_ROWS, 8);
      const scale = floats[cell + At.CELL_INVERSE_TRACE * ROW];
      covariance.fill(0);
      for (let corner = 1; corner < 8; corner++) {
        for (let column = 0; column < 3; column++) {
          const moment =
            scale *
            floats[cell + (At.CELL_MASS_SHARES + corner) * ROW] *
            floats[cell + (At.CELL_OFFSETS + corner * 3 + column) * ROW];
          for (let axis = 0; axis < 3; axis++) covariance[column * 3 + axis] += moment * points[corner * 3 + axis];
        }
      }
      this.refineRotation(cell);
      this.findGoals(cell, 8);
      // The further a cell is strained, the harder it pulls back.
      const pull =
        floats[header + At.SHAPE_STIFFNESS] *
        floats[cell + At.CELL_STIFFNESS * ROW] *
        (1 + floats[header + At.STRAIN_STIFFENING] * this.misfit * scale);
      for (let at = 0; at < 24; at++) points[at] += (pull / (1 + pull)) * toGoal[at];
      for (let at = 0; at < 20; at += 4)
        this.projectVolume(
          header,
          cell + (At.CELL_VOLUMES + at / 4) * ROW,
          CELL_TETS[at],
          CELL_TETS[at + 1],
          CELL_TETS[at + 2],
          CELL_TETS[at + 3],
        );
      this.write(8);
    }
  }

  private read(header: number, slot: number, rows: number, size: number): number {
    const { corners, points } = this;
    const { floats, words } = this.heap;
    const element = (words[header + At.BATCHES] >> 2) + (slot >> 2) * rows * ROW + (slot & 3);
    for (let corner = 0; corner < size; corner++) {
      corners[corner] = (words[header + At.POSITIONS] + words[element + (At.NODES + corner) * ROW]) >> 2;
      for (let axis = 0; axis < 3; axis++)
        points[corner * 3 + axis] = floats[corners[corner] + axis] - floats[corners[0] + axis];
    }
    return element;
  }

  /** Writes the corners back. The first goes last, since the others are relative to it. */
  private write(size: number): void {
    const { corners, points } = this;
    const { floats } = this.heap;
    for (let corner = size - 1; corner >= 0; corner--) {
      for (let axis = 0; axis < 3; axis++)
        floats[corners[corner] + axis] = floats[corners[0] + axis] + points[corner * 3 + axis];
    }
  }

  private readAxes(element: number): void {
    const { axes } = this;
    const { floats } = this.heap;
    const at = element + At.ROTATION * ROW;
    const x = floats[at],
      y = floats[at + ROW],
      z = floats[at + 2 * ROW],
      w = floats[at + 3 * ROW];
    axes[0] = 1 - 2 * (y * y + z * z);
    axes[1] = 2 * (x * y + w * z);
    axes[2] = 2 * (x * z - w * y);
    axes[3] = 2 * (x * y - w * z);
    axes[4] = 1 - 2 * (x * x + z * z);
    axes[5] = 2 * (y * z + w * x);
    axes[6] = 2 * (x * z + w * y);
    axes[7] = 2 * (y * z - w * x);
    axes[8] = 1 - 2 * (x * x + y * y);
  }

  /**
   * One warm-started step of Müller et al. 2016, "A Robust Method to Extract the Rotational Part of
   * Deformations", taken in the rest frame and scaled by the inverse inertia. That scaling makes it a
   * Newton step; without it the rotation lags, and the lag is a torque that stops a spinning body.
   */
  private refineRotation(element: number): void {
    const { covariance, axes } = this;
    const { floats } = this.heap;
    this.readAxes(element);
    let torqueX = 0,
      torqueY = 0,
      torqueZ = 0,
      trace = 0;
    for (let axis = 0; axis < 3; axis++) {
      const u = covariance[axis],
        v = covariance[3 + axis],
        w = covariance[6 + axis];
      torqueX += axes[6 + axis] * v - axes[3 + axis] * w;
      torqueY += axes[axis] * w - axes[6 + axis] * u;
      torqueZ += axes[3 + axis] * u - axes[axis] * v;
      trace += axes[axis] * u + axes[3 + axis] * v + axes[6 + axis] * w;
    }
    const inertia = element + At.INVERSE_INERTIA * ROW;
    const xy = floats[inertia + 3 * ROW],
      xz = floats[inertia + 4 * ROW],
      yz = floats[inertia + 5 * ROW];
    // The turn is the unnormalised quaternion (rotation vector × trace, 2 × trace).
    const turnX = floats[inertia] * torqueX + xy * torqueY + xz * torqueZ;
    const turnY = xy * torqueX + floats[inertia + ROW] * torqueY + yz * torqueZ;
    const turnZ = xz * torqueX + yz * torqueY + floats[inertia + 2 * ROW] * torqueZ;
    const turnW = 2 * Math.max(trace, At.MIN_TRACE);
    const at = element + At.ROTATION * ROW;
    const x = floats[at],
      y = floats[at + ROW],
      z = floats[at + 2 * ROW],
      w = floats[at + 3 * ROW];
    const nextX = x * turnW + w * turnX + y * turnZ - z * turnY;
    const nextY = y * turnW + w * turnY + z * turnX - x * turnZ;
    const nextZ = z * turnW + w * turnZ + x * turnY - y * turnX;
    const nextW = w * turnW - x * turnX - y * turnY - z * turnZ;
    const scale = 1 / Math.sqrt(nextX * nextX + nextY * nextY + nextZ * nextZ + nextW * nextW);
    floats[at] = nextX * scale;
    floats[at + ROW] = nextY * scale;
    floats[at + 2 * ROW] = nextZ * scale;
    floats[at + 3 * ROW] = nextW * scale;
    this.readAxes(element);
  }

  /** Fills `toGoal`. Its mass-weighted mean is zero, so moving every corner the same share conserves momentum. */
  private findGoals(element: number, size: number): void {
    const { points, toGoal, axes } = this;
    const { floats } = this.heap;
    const shares = element + (At.NODES + size) * ROW,
      offsets = shares + size * ROW;
    let misfit = 0;
    for (let axis = 0; axis < 3; axis++) {
      let mean = 0;
      for (let corner = 0; corner < size; corner++) {
        const at = offsets + corner * 3 * ROW;
        const delta =
          axes[axis] * floats[at] +
          axes[3 + axis] * floats[at + ROW] +
          axes[6 + axis] * floats[at + 2 * ROW] -
          points[corner * 3 + axis];
        toGoal[corner * 3 + axis] = delta;
        mean += floats[shares + corner * ROW] * delta;
      }
      for (let corner = 0; corner < size; corner++)
        misfit += floats[shares + corner * ROW] * (toGoal[corner * 3 + axis] -= mean) ** 2;
    }
    this.misfit = misfit;
  }

  /**
   * XPBD volume constraint on the tet between four corners. The compliance falls to zero as the tet shrinks to half its
   * volume, so that it stiffens before it can invert.
   */
  private projectVolume(
    header: number,
    restAt: number,
    origin: number,
    first: number,
    second: number,
    third: number,
  ): void {
    const { corners, points } = this;
    const { floats } = this.heap;
    const restVolume = floats[restAt];
    if (restVolume === 0) return;
    const o = origin * 3,
      a = first * 3,
      b = second * 3,
      c = third * 3;
    const ax = points[a] - points[o],
      ay = points[a + 1] - points[o + 1],
      az = points[a + 2] - points[o + 2];
    const bx = points[b] - points[o],
      by = points[b + 1] - points[o + 1],
      bz = points[b + 2] - points[o + 2];
    const cx = points[c] - points[o],
      cy = points[c + 1] - points[o + 1],
      cz = points[c + 2] - points[o + 2];
    const x1 = by * cz - bz * cy,
      y1 = bz * cx - bx * cz,
      z1 = bx * cy - by * cx;
    const x2 = cy * az - cz * ay,
      y2 = cz * ax - cx * az,
      z2 = cx * ay - cy * ax;
    const x3 = ay * bz - az * by,
      y3 = az * bx - ax * bz,
      z3 = ax * by - ay * bx;
    const x0 = -x1 - x2 - x3,
      y0 = -y1 - y2 - y3,
      z0 = -z1 - z2 - z3;
    const weight0 = floats[corners[origin] + 3],
      weight1 = floats[corners[first] + 3],
      weight2 = floats[corners[second] + 3],
      weight3 = floats[corners[third] + 3];
    const volume = ax * x1 + ay * y1 + az * z1;
    const resistance =
      weight0 * (x0 * x0 + y0 * y0 + z0 * z0) +
      weight1 * (x1 * x1 + y1 * y1 + z1 * z1) +
      weight2 * (x2 * x2 + y2 * y2 + z2 * z2) +
      weight3 * (x3 * x3 + y3 * y3 + z3 * z3);
    const compliance =
      floats[header + At.VOLUME_COMPLIANCE] * Math.min(Math.max(2 * volume - restVolume, 0), restVolume);
    const push = (restVolume - volume) / (resistance + compliance + At.TINY);
    points[o] += x0 * push * weight0;
    points[o + 1] += y0 * push * weight0;
    points[o + 2] += z0 * push * weight0;
    points[a] += x1 * push * weight1;
    points[a + 1] += y1 * push * weight1;
    points[a + 2] += z1 * push * weight1;
    points[b] += x2 * push * weight2;
    points[b + 1] += y2 * push * weight2;
    points[b + 2] += z2 * push * weight2;
    points[c] += x3 * push * weight3;
    points[c + 1] += y3 * push * weight3;
    points[c + 2] += z3 * push * weight3;
  }
}
