import type { Heap } from './heap.ts';
import * as At from './layout.ts';

const ROW = At.LANES;

/** Projects tets one at a time, in the order that the SIMD lanes would. */
export class ScalarTets {
  /** Where the current tet's corners are in the heap. */
  private readonly corners = new Int32Array(4);
  /** Corners 1 to 3, less corner 0. */
  private readonly edges = new Float64Array(9);
  /** The tet's rotation, one world-space column per rest axis. */
  private readonly axes = new Float64Array(9);

  constructor(private readonly heap: Heap) {}

  project(header: number): void {
    const { words } = this.heap;
    const positions = words[header + At.POSITIONS] >> 2;
    for (let batch = 0; batch < words[header + At.TET_BATCH_COUNT]; batch++) {
      for (let lane = 0; lane < At.LANES; lane++) {
        const tet = (words[header + At.TET_BATCHES] >> 2) + batch * At.TET_ROWS * ROW + lane;
        for (let corner = 0; corner < 4; corner++) this.corners[corner] = positions + (words[tet + (At.TET_NODES + corner) * ROW] >> 2);
        this.readEdges();
        this.turnToFit(tet);
        this.matchShape(header, tet);
        this.readEdges();
        this.keepVolume(header, tet);
      }
    }
  }

  private readEdges(): void {
    const { heap: { floats }, corners, edges } = this;
    for (let corner = 1; corner < 4; corner++) {
      for (let axis = 0; axis < 3; axis++) edges[corner * 3 - 3 + axis] = floats[corners[corner] + axis] - floats[corners[0] + axis];
    }
  }

  private readAxes(tet: number): void {
    const { heap: { floats }, axes } = this;
    const at = tet + At.TET_ROTATION * ROW;
    const x = floats[at], y = floats[at + ROW], z = floats[at + 2 * ROW], w = floats[at + 3 * ROW];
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
  private turnToFit(tet: number): void {
    const { heap: { floats }, edges, axes } = this;
    this.readAxes(tet);
    let torqueX = 0, torqueY = 0, torqueZ = 0, trace = 0;
    for (let edge = 0; edge < 9; edge += 3) {
      const x = axes[0] * edges[edge] + axes[1] * edges[edge + 1] + axes[2] * edges[edge + 2];
      const y = axes[3] * edges[edge] + axes[4] * edges[edge + 1] + axes[5] * edges[edge + 2];
      const z = axes[6] * edges[edge] + axes[7] * edges[edge + 1] + axes[8] * edges[edge + 2];
      const moment = tet + (At.TET_MOMENTS + edge) * ROW;
      const momentX = floats[moment], momentY = floats[moment + ROW], momentZ = floats[moment + 2 * ROW];
      torqueX += momentY * z - momentZ * y;
      torqueY += momentZ * x - momentX * z;
      torqueZ += momentX * y - momentY * x;
      trace += momentX * x + momentY * y + momentZ * z;
    }
    const inertia = tet + At.TET_INVERSE_INERTIA * ROW;
    const xy = floats[inertia + 3 * ROW], xz = floats[inertia + 4 * ROW], yz = floats[inertia + 5 * ROW];
    // The turn is the unnormalised quaternion (rotation vector × trace, 2 × trace).
    const turnX = floats[inertia] * torqueX + xy * torqueY + xz * torqueZ;
    const turnY = xy * torqueX + floats[inertia + ROW] * torqueY + yz * torqueZ;
    const turnZ = xz * torqueX + yz * torqueY + floats[inertia + 2 * ROW] * torqueZ;
    const turnW = 2 * Math.max(trace, At.MIN_TRACE);
    const at = tet + At.TET_ROTATION * ROW;
    const x = floats[at], y = floats[at + ROW], z = floats[at + 2 * ROW], w = floats[at + 3 * ROW];
    const nextX = x * turnW + w * turnX + y * turnZ - z * turnY;
    const nextY = y * turnW + w * turnY + z * turnX - x * turnZ;
    const nextZ = z * turnW + w * turnZ + x * turnY - y * turnX;
    const nextW = w * turnW - x * turnX - y * turnY - z * turnZ;
    const scale = 1 / Math.sqrt(nextX * nextX + nextY * nextY + nextZ * nextZ + nextW * nextW);
    floats[at] = nextX * scale;
    floats[at + ROW] = nextY * scale;
    floats[at + 2 * ROW] = nextZ * scale;
    floats[at + 3 * ROW] = nextW * scale;
    this.readAxes(tet);
  }

  /** Every corner goes the same share of the way to its place in the rotated rest shape, which conserves momentum. */
  private matchShape(header: number, tet: number): void {
    const { heap: { floats }, corners, edges, axes } = this;
    const stiffness = floats[header + At.SHAPE_STIFFNESS];
    const shares = tet + At.TET_MASS_SHARES * ROW;
    for (let axis = 0; axis < 3; axis++) {
      const centre = floats[corners[0] + axis] + floats[shares] * edges[axis] + floats[shares + ROW] * edges[3 + axis] + floats[shares + 2 * ROW] * edges[6 + axis];
      for (let corner = 0; corner < 4; corner++) {
        const offset = tet + (At.TET_OFFSETS + corner * 3) * ROW;
        const goal = centre + axes[axis] * floats[offset] + axes[3 + axis] * floats[offset + ROW] + axes[6 + axis] * floats[offset + 2 * ROW];
        floats[corners[corner] + axis] += stiffness * (goal - floats[corners[corner] + axis]);
      }
    }
  }

  /** XPBD. The compliance falls to nothing as the tet flattens, so it stiffens before it can invert. */
  private keepVolume(header: number, tet: number): void {
    const { heap: { floats }, corners, edges } = this;
    const ax = edges[0], ay = edges[1], az = edges[2];
    const bx = edges[3], by = edges[4], bz = edges[5];
    const cx = edges[6], cy = edges[7], cz = edges[8];
    const x1 = by * cz - bz * cy, y1 = bz * cx - bx * cz, z1 = bx * cy - by * cx;
    const x2 = cy * az - cz * ay, y2 = cz * ax - cx * az, z2 = cx * ay - cy * ax;
    const x3 = ay * bz - az * by, y3 = az * bx - ax * bz, z3 = ax * by - ay * bx;
    const x0 = -x1 - x2 - x3, y0 = -y1 - y2 - y3, z0 = -z1 - z2 - z3;
    const node0 = corners[0], node1 = corners[1], node2 = corners[2], node3 = corners[3];
    const volume = ax * x1 + ay * y1 + az * z1;
    const restVolume = floats[tet + At.TET_VOLUME * ROW];
    const resistance =
      floats[node0 + 3] * (x0 * x0 + y0 * y0 + z0 * z0) +
      floats[node1 + 3] * (x1 * x1 + y1 * y1 + z1 * z1) +
      floats[node2 + 3] * (x2 * x2 + y2 * y2 + z2 * z2) +
      floats[node3 + 3] * (x3 * x3 + y3 * y3 + z3 * z3);
    const compliance = floats[header + At.VOLUME_COMPLIANCE] * Math.min(Math.max(2 * volume - restVolume, 0), restVolume);
    const push = (restVolume - volume) / (resistance + compliance + At.TINY);
    const push0 = push * floats[node0 + 3], push1 = push * floats[node1 + 3];
    const push2 = push * floats[node2 + 3], push3 = push * floats[node3 + 3];
    floats[node0] += x0 * push0;
    floats[node0 + 1] += y0 * push0;
    floats[node0 + 2] += z0 * push0;
    floats[node1] += x1 * push1;
    floats[node1 + 1] += y1 * push1;
    floats[node1 + 2] += z1 * push1;
    floats[node2] += x2 * push2;
    floats[node2 + 1] += y2 * push2;
    floats[node2 + 2] += z2 * push2;
    floats[node3] += x3 * push3;
    floats[node3 + 1] += y3 * push3;
    floats[node3 + 2] += z3 * push3;
  }
}
