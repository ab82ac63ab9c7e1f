import { inChunks, type Job } from '../../math/job.ts';
import { mix } from '../../math/scalar.ts';
import { dropOntoSurface, type Field, Probe } from '../fields/field.ts';
import type { OrientedBox } from './principal-frame.ts';

/** Eight-node cells. A cell's corners are numbered by their bits: x, y, z. */
export interface HexLattice {
  readonly nodes: Float32Array;
  readonly cells: Uint32Array;
  /** A cell's size along the lattice's three axes, before any snapping. */
  readonly cellSize: readonly number[];
}

/** A cell's five tets, as corner numbers with positive volume: the central tet, then the four corner tets. */
export const CELL_TETS: readonly number[] = [0, 3, 6, 5, 1, 0, 5, 3, 2, 0, 3, 6, 4, 0, 6, 5, 7, 3, 5, 6];
/** Every other cell is rotated 90° about z, so that neighbours split their shared face along the same diagonal. */
const ROTATED_CORNERS: readonly number[] = [1, 3, 0, 2, 5, 7, 4, 6];
export const MIN_CELLS_ACROSS = 2;
export const SNAP_STEPS = 12;

/** Where a corner of a cell lies, as bits for x, y and z. `parity` is the sum of the cell's three indices. */
export const cornerBits = (parity: number, corner: number): number =>
  parity % 2 === 0 ? corner : ROTATED_CORNERS[corner];

/** Fills a field with cells about `spacing` wide along a box's axes, and snaps the outer nodes onto its surface. */
export function* hexLattice(field: Field, { axes, low, high }: OrientedBox, spacing: number): Job<HexLattice> {
  const counts = high.map((end, axis) => Math.max(MIN_CELLS_ACROSS, Math.round((end - low[axis]) / spacing)));
  const [across, up, deep] = counts;
  const probe = new Probe();
  const moveProbe = (x: number, y: number, z: number): void => {
    const u = mix(low[0], high[0], x / across),
      v = mix(low[1], high[1], y / up),
      w = mix(low[2], high[2], z / deep);
    for (let axis = 0; axis < 3; axis++) probe.point[axis] = axes[0][axis] * u + axes[1][axis] * v + axes[2][axis] * w;
  };
  const holdsJelly = (x: number, y: number, z: number): boolean => {
    for (let octant = 0; octant < 8; octant++) {
      moveProbe(x + 0.3 + 0.4 * (octant & 1), y + 0.3 + 0.2 * (octant & 2), z + 0.3 + 0.1 * (octant & 4));
      field.sample(probe);
      if (probe.distance < 0) return true;
    }
    return false;
  };

  const numbers = new Int32Array((across + 1) * (up + 1) * (deep + 1)).fill(-1);
  const gridPoints: number[] = [];
  const uses: number[] = [];
  const cells: number[] = [];
  yield* inChunks(across * up * deep, 12, (index): void => {
    const x = index % across,
      y = Math.floor(index / across) % up,
      z = Math.floor(index / across / up);
    if (!holdsJelly(x, y, z)) return;
    for (let corner = 0; corner < 8; corner++) {
      const bits = cornerBits(x + y + z, corner);
      const nodeX = x + (bits & 1),
        nodeY = y + ((bits >> 1) & 1),
        nodeZ = z + (bits >> 2);
      const key = nodeX + (across + 1) * (nodeY + (up + 1) * nodeZ);
      if (numbers[key] < 0) {
        numbers[key] = uses.push(0) - 1;
        gridPoints.push(nodeX, nodeY, nodeZ);
      }
      uses[numbers[key]]++;
      cells.push(numbers[key]);
    }
  });

  const nodes = new Float32Array(gridPoints.length);
  yield* inChunks(uses.length, 16, (node): void => {
    moveProbe(gridPoints[node * 3], gridPoints[node * 3 + 1], gridPoints[node * 3 + 2]);
    field.sample(probe);
    if (uses[node] < 8 || probe.distance > 0) dropOntoSurface(field, probe, SNAP_STEPS);
    for (let axis = 0; axis < 3; axis++) nodes[node * 3 + axis] = probe.point[axis];
  });
  return {
    nodes,
    cells: new Uint32Array(cells),
    cellSize: counts.map((count, axis) => (high[axis] - low[axis]) / count),
  };
}
