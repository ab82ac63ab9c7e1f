import type { Job } from '../../math/job.ts';
import { createMatrix3, invert3 } from '../../math/matrix3.ts';
import { type TetMesh, tetVolume } from '../../geometry/tet-mesh.ts';
import * as At from './layout.ts';

const NODE_BYTES = 16;
const UNUSED_LANE = -1;

/**
 * Orders elements so that each run of four shares no node. It sweeps the list again and again, taking
 * whatever avoids the last few batches too, so that the processor can work on several at once.
 */
function* colour(elements: Uint32Array, size: number, nodeCount: number): Job<number[]> {
  const lastBatch = new Int32Array(nodeCount).fill(-1000);
  const order: number[] = [];
  let waiting = Array.from({ length: elements.length / size }, (_, index) => index * size);
  let gap = 3;
  const tryTake = (at: number): boolean => {
    const batch = Math.floor(order.length / At.LANES);
    for (let corner = at; corner < at + size; corner++) if (batch - lastBatch[elements[corner]] < gap) return false;
    for (let corner = at; corner < at + size; corner++) lastBatch[elements[corner]] = batch;
    order.push(at);
    return true;
  };
  while (waiting.length > 0) {
    const left = waiting.filter((at) => !tryTake(at));
    if (left.length === waiting.length) {
      if (gap > 1) gap--;
      else order.push(UNUSED_LANE);
    }
    waiting = left;
    yield;
  }
  while (order.length % At.LANES !== 0) order.push(UNUSED_LANE);
  return order;
}

/** Where a slot's first row is, in an array of batches. */
const laneStart = (slot: number, rows: number): number => Math.floor(slot / At.LANES) * rows * At.LANES + (slot % At.LANES);

function writeNodes(words: Int32Array, rows: number, order: number[], elements: Uint32Array, size: number, spareNode: number): void {
  for (let slot = 0; slot < order.length; slot++) {
    for (let corner = 0; corner < size; corner++) {
      const node = order[slot] === UNUSED_LANE ? spareNode : elements[order[slot] + corner];
      words[laneStart(slot, rows) + corner * At.LANES] = node * NODE_BYTES;
    }
  }
}

function writeRestShape(floats: Float32Array, lane: number, { nodes, tets }: TetMesh, masses: Float32Array, at: number): void {
  const write = (row: number, values: number[]): void => {
    for (let index = 0; index < values.length; index++) floats[lane + (row + index) * At.LANES] = values[index];
  };
  const corners = [tets[at], tets[at + 1], tets[at + 2], tets[at + 3]];
  const mass = corners.reduce((sum, node) => sum + masses[node], 0);
  const shares = corners.map((node) => masses[node] / mass);
  const centre = [0, 1, 2].map((axis) => corners.reduce((sum, node, corner) => sum + shares[corner] * nodes[node * 3 + axis], 0));
  const offsets = corners.map((node) => centre.map((middle, axis) => nodes[node * 3 + axis] - middle));
  const covariance = createMatrix3();
  for (let corner = 0; corner < 4; corner++) {
    for (let cell = 0; cell < 9; cell++) covariance[cell] += shares[corner] * offsets[corner][Math.floor(cell / 3)] * offsets[corner][cell % 3];
  }
  const trace = covariance[0] + covariance[4] + covariance[8];
  const inertia = covariance.map((value, cell) => (cell % 4 === 0 ? 1 : 0) - value / trace);
  invert3(inertia);
  write(At.TET_MASS_SHARES, shares.slice(1));
  for (let corner = 0; corner < 4; corner++) {
    write(At.TET_OFFSETS + corner * 3, offsets[corner]);
    if (corner > 0) write(At.TET_MOMENTS + corner * 3 - 3, offsets[corner].map((offset) => (offset * shares[corner]) / trace));
  }
  write(At.TET_INVERSE_INERTIA, [0, 4, 8, 1, 2, 5].map((cell) => inertia[cell]));
  write(At.TET_VOLUME, [6 * tetVolume(nodes, 3, tets, at)]);
}

export function* packTets(mesh: TetMesh, masses: Float32Array): Job<Int32Array> {
  const order = yield* colour(mesh.tets, 4, masses.length);
  const words = new Int32Array(order.length * At.TET_ROWS);
  const floats = new Float32Array(words.buffer);
  writeNodes(words, At.TET_ROWS, order, mesh.tets, 4, masses.length);
  for (const [slot, at] of order.entries()) {
    if (slot % 32 === 0) yield;
    if (at !== UNUSED_LANE) writeRestShape(floats, laneStart(slot, At.TET_ROWS), mesh, masses, at);
  }
  return words;
}

export function* packEdges(edges: Uint32Array, nodeCount: number): Job<Int32Array> {
  const order = yield* colour(edges, 2, nodeCount);
  const words = new Int32Array(order.length * At.EDGE_ROWS);
  writeNodes(words, At.EDGE_ROWS, order, edges, 2, nodeCount);
  return words;
}
