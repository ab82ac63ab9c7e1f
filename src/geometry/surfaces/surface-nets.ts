import { inChunks, type Job } from '../../math/job.ts';
import type { Triple } from '../../math/space.ts';
import { dropOntoSurface, type Field, Probe } from '../fields/field.ts';
import type { Surface } from './surface.ts';

/** The number of cells along a block's side. Only blocks near the surface are sampled in full. */
const BLOCK = 4;
const BLOCK_CELLS = BLOCK * BLOCK * BLOCK;
const SIDE = BLOCK + 1;
/** The largest factor by which a field may overstate a distance. */
const OVERSTATEMENT = 1.15;
/** One Newton step reaches a smooth surface. A tightly rounded edge takes a few more. */
const NEWTON_STEPS = 5;

/**
 * Surface nets (Gibson 1998): a vertex in every grid cell that the surface crosses, and a quad across every crossed
 * grid edge.
 */
class NetBuilder {
  /** The number of blocks along each axis. */
  private readonly counts: number[];
  readonly blockCount: number;
  /** The blocks near the surface, and for every block its place in that list. */
  readonly near: number[] = [];
  private readonly slots: Int32Array;
  /** Per cell of each near block: its vertex, and a bit for each of its corners that is inside. */
  private vertices = new Uint32Array();
  private insides = new Uint8Array();
  positions = new Float32Array();
  normals = new Float32Array();
  triangles = new Uint32Array();
  vertexCount = 0;
  indexCount = 0;
  private readonly probe = new Probe();
  private readonly values = new Float64Array(SIDE ** 3);
  private readonly corners = new Float64Array(8);
  /** The first cell of the current block, and the current cell. */
  private readonly origin = new Int32Array(3);
  private readonly cell = new Int32Array(3);

  constructor(
    private readonly field: Field,
    reach: Triple,
    private readonly spacing: number,
    private readonly middle: Triple,
  ) {
    this.counts = reach.map((half) => Math.ceil((2 * half) / spacing / BLOCK) + 1);
    this.blockCount = this.counts[0] * this.counts[1] * this.counts[2];
    this.slots = new Int32Array(this.blockCount);
  }

  classifyBlock(block: number): void {
    this.enterBlock(block);
    this.moveProbe(BLOCK / 2, BLOCK / 2, BLOCK / 2);
    this.field.sample(this.probe);
    if (Math.abs(this.probe.distance) < (OVERSTATEMENT * Math.sqrt(3) * BLOCK * this.spacing) / 2)
      this.slots[block] = this.near.push(block) - 1;
  }

  allocate(): void {
    const cells = this.near.length * BLOCK_CELLS;
    this.vertices = new Uint32Array(cells);
    this.insides = new Uint8Array(cells);
    this.positions = new Float32Array(cells * 3);
    this.normals = new Float32Array(cells * 3);
  }

  placeVertices(slot: number): void {
    const { values, corners, probe } = this;
    this.enterBlock(this.near[slot]);
    let insideCount = 0;
    for (let at = 0, z = 0; z < SIDE; z++) {
      for (let y = 0; y < SIDE; y++) {
        for (let x = 0; x < SIDE; x++) {
          this.moveProbe(x, y, z);
          this.field.sample(probe);
          values[at++] = probe.distance;
          if (probe.distance < 0) insideCount++;
        }
      }
    }
    if (insideCount === 0 || insideCount === values.length) return;
    for (let local = 0; local < BLOCK_CELLS; local++) {
      const x = local & 3,
        y = (local >> 2) & 3,
        z = local >> 4;
      let inside = 0;
      for (let corner = 0; corner < 8; corner++) {
        corners[corner] =
          values[x + (corner & 1) + (y + ((corner >> 1) & 1)) * SIDE + (z + (corner >> 2)) * SIDE * SIDE];
        if (corners[corner] < 0) inside |= 1 << corner;
      }
      this.insides[slot * BLOCK_CELLS + local] = inside;
      if (inside === 0 || inside === 255) continue;
      this.moveProbe(x, y, z);
      this.vertices[slot * BLOCK_CELLS + local] = this.addVertex();
    }
  }

  /** Joins the four cells round each crossed edge that starts at a cell's first corner. */
  joinVertices(slot: number): void {
    const { cell, origin, triangles } = this;
    this.enterBlock(this.near[slot]);
    for (let local = 0; local < BLOCK_CELLS; local++) {
      const inside = this.insides[slot * BLOCK_CELLS + local];
      if (inside === 0 || inside === 255) continue;
      for (let axis = 0; axis < 3; axis++) {
        if ((inside & 1) === ((inside >> (1 << axis)) & 1)) continue;
        for (let each = 0; each < 3; each++) cell[each] = origin[each] + ((local >> (2 * each)) & 3);
        const first = (axis + 2 - (inside & 1)) % 3,
          second = 3 - axis - first;
        const a = this.stepTo(first, 0),
          b = this.stepTo(first, -1),
          c = this.stepTo(second, -1),
          d = this.stepTo(first, 1);
        // Splitting along the diagonal whose normals agree best follows a rounded edge instead of notching it.
        const along = this.normalCosine(a, c) >= this.normalCosine(b, d);
        const at = this.indexCount;
        triangles[at] = a;
        triangles[at + 1] = b;
        triangles[at + 2] = along ? c : d;
        triangles[at + 3] = along ? a : b;
        triangles[at + 4] = c;
        triangles[at + 5] = d;
        this.indexCount += 6;
      }
    }
  }

  private normalCosine(a: number, b: number): number {
    const { normals } = this;
    return (
      normals[a * 3] * normals[b * 3] +
      normals[a * 3 + 1] * normals[b * 3 + 1] +
      normals[a * 3 + 2] * normals[b * 3 + 2]
    );
  }

  /** Moves the current cell along an axis, and returns its vertex. */
  private stepTo(axis: number, by: number): number {
    const { cell, counts } = this;
    cell[axis] += by;
    const slot = this.slots[(cell[0] >> 2) + counts[0] * ((cell[1] >> 2) + counts[1] * (cell[2] >> 2))];
    return this.vertices[slot * BLOCK_CELLS + (cell[0] & 3) + (cell[1] & 3) * 4 + (cell[2] & 3) * 16];
  }

  /**
   * Adds a vertex at the mean of the cell's edge crossings, projected onto the surface. The probe must start at the
   * cell's first corner.
   */
  private addVertex(): number {
    const { corners, probe } = this;
    let x = 0,
      y = 0,
      z = 0,
      crossings = 0;
    for (let corner = 0; corner < 8; corner++) {
      for (let bit = 1; bit < 8; bit *= 2) {
        if (corner & bit || corners[corner] < 0 === corners[corner | bit] < 0) continue;
        const share = corners[corner] / (corners[corner] - corners[corner | bit]);
        x += bit === 1 ? share : corner & 1;
        y += bit === 2 ? share : (corner >> 1) & 1;
        z += bit === 4 ? share : corner >> 2;
        crossings++;
      }
    }
    probe.point[0] += (x / crossings) * this.spacing;
    probe.point[1] += (y / crossings) * this.spacing;
    probe.point[2] += (z / crossings) * this.spacing;
    dropOntoSurface(this.field, probe, NEWTON_STEPS);
    for (let axis = 0; axis < 3; axis++) {
      this.positions[this.vertexCount * 3 + axis] = probe.point[axis];
      this.normals[this.vertexCount * 3 + axis] = probe.normal[axis];
    }
    return this.vertexCount++;
  }

  private enterBlock(block: number): void {
    const { counts, origin } = this;
    origin[0] = (block % counts[0]) * BLOCK;
    origin[1] = (Math.floor(block / counts[0]) % counts[1]) * BLOCK;
    origin[2] = Math.floor(block / counts[0] / counts[1]) * BLOCK;
  }

  /** Puts the probe on a grid point of the current block. */
  private moveProbe(x: number, y: number, z: number): void {
    const { origin, counts, spacing, middle } = this;
    const { point } = this.probe;
    point[0] = middle[0] + (origin[0] + x - (counts[0] * BLOCK) / 2) * spacing;
    point[1] = middle[1] + (origin[1] + y - (counts[1] * BLOCK) / 2) * spacing;
    point[2] = middle[2] + (origin[2] + z - (counts[2] * BLOCK) / 2) * spacing;
  }
}

/** Meshes a closed skin for any field whose shape lies within `reach` of `middle` along each axis. */
export function* surfaceNets(field: Field, reach: Triple, spacing: number, middle: Triple = [0, 0, 0]): Job<Surface> {
  const nets = new NetBuilder(field, reach, spacing, middle);
  yield* inChunks(nets.blockCount, 128, (block) => nets.classifyBlock(block));
  nets.allocate();
  yield* inChunks(nets.near.length, 2, (slot) => nets.placeVertices(slot));
  // A cell starts at most three crossed edges, each of two triangles.
  nets.triangles = new Uint32Array(nets.vertexCount * 18);
  yield* inChunks(nets.near.length, 8, (slot) => nets.joinVertices(slot));
  const floats = nets.vertexCount * 3;
  return {
    positions: nets.positions.slice(0, floats),
    normals: nets.normals.slice(0, floats),
    triangles: nets.triangles.slice(0, nets.indexCount),
  };
}
