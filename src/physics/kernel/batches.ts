import { inChunks, type Job } from '../../math/job.ts';
import { addOuterProduct, createMatrix3, invert3 } from '../../math/matrix3.ts';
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

/** The cells of a symmetric matrix, in the order of TET_INVERSE_INERTIA. */
const SYMMETRIC_CELLS = [0, 4, 8, 1, 2, 5];
const offsets = new Float64Array(12);
const inertia = createMatrix3();

function writeRestShape(floats: Float32Array, lane: number, { nodes, tets }: TetMesh, masses: Float32Array, at: number): void {
  const mass = masses[tets[at]] + masses[tets[at + 1]] + masses[tets[at + 2]] + masses[tets[at + 3]];
  for (let axis = 0; axis < 3; axis++) {
    let centre = 0;
    for (let corner = at; corner < at + 4; corner++) centre += (masses[tets[corner]] / mass) * nodes[tets[corner] * 3 + axis];
    for (let corner = 0; corner < 4; corner++) offsets[corner * 3 + axis] = nodes[tets[at + corner] * 3 + axis] - centre;
  }
  inertia.fill(0);
  for (let corner = 0; corner < 4; corner++) addOuterProduct(inertia, offsets, corner * 3, -masses[tets[at + corner]] / mass);
  const trace = -inertia[0] - inertia[4] - inertia[8];
  for (let cell = 0; cell < 9; cell++) inertia[cell] = inertia[cell] / trace + (cell % 4 === 0 ? 1 : 0);
  invert3(inertia);

  for (let word = 0; word < 12; word++) floats[lane + (At.TET_OFFSETS + word) * At.LANES] = offsets[word];
  for (let edge = 0; edge < 3; edge++) {
    const share = masses[tets[at + edge + 1]] / mass;
    floats[lane + (At.TET_MASS_SHARES + edge) * At.LANES] = share;
    for (let word = edge * 3; word < edge * 3 + 3; word++) floats[lane + (At.TET_MOMENTS + word) * At.LANES] = (offsets[word + 3] * share) / trace;
  }
  for (let word = 0; word < 6; word++) floats[lane + (At.TET_INVERSE_INERTIA + word) * At.LANES] = inertia[SYMMETRIC_CELLS[word]];
  floats[lane + At.TET_VOLUME * At.LANES] = 6 * tetVolume(nodes, 3, tets, at);
}

export function* packTets(mesh: TetMesh, masses: Float32Array): Job<Int32Array> {
  const order = yield* colour(mesh.tets, 4, masses.length);
  const words = new Int32Array(order.length * At.TET_ROWS);
  const floats = new Float32Array(words.buffer);
  writeNodes(words, At.TET_ROWS, order, mesh.tets, 4, masses.length);
  yield* inChunks(order.length, 32, (slot): void => {
    if (order[slot] !== UNUSED_LANE) writeRestShape(floats, laneStart(slot, At.TET_ROWS), mesh, masses, order[slot]);
  });
  return words;
}

export function* packEdges(edges: Uint32Array, nodeCount: number): Job<Int32Array> {
  const order = yield* colour(edges, 2, nodeCount);
  const words = new Int32Array(order.length * At.EDGE_ROWS);
  writeNodes(words, At.EDGE_ROWS, order, edges, 2, nodeCount);
  return words;
}
