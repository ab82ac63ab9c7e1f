import { inChunks, type Job } from '../../math/job.ts';
import { addOuterProduct, createMatrix3, invert3 } from '../../math/matrix3.ts';
import { type TetMesh, tetVolume } from '../../geometry/lattices/tet-mesh.ts';
import * as At from './layout.ts';

export const NODE_BYTES = 16;
const UNUSED_LANE = -1;

/**
 * Greedy graph colouring: orders elements so that each batch of four shares no node. Where it can, it also avoids the
 * nodes of the last few batches, so that the processor can overlap them.
 */
function* colourElements(elements: Uint32Array, size: number, nodeCount: number): Job<number[]> {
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

/** The word index of a slot's first row in an array of batches. A slot is one lane of one batch. */
export const laneStart = (slot: number, rows: number): number =>
  Math.floor(slot / At.LANES) * rows * At.LANES + (slot % At.LANES);

function writeNodes(
  words: Int32Array,
  rows: number,
  firstRow: number,
  order: number[],
  elements: Uint32Array,
  size: number,
  spareNode: number,
): void {
  for (let slot = 0; slot < order.length; slot++) {
    for (let corner = 0; corner < size; corner++) {
      const node = order[slot] === UNUSED_LANE ? spareNode : elements[order[slot] + corner];
      words[laneStart(slot, rows) + (firstRow + corner) * At.LANES] = node * NODE_BYTES;
    }
  }
}

/** The distinct entries of a symmetric 3 × 3 matrix, in the order of `INVERSE_INERTIA`. */
const SYMMETRIC_CELLS = [0, 4, 8, 1, 2, 5];
const offsets = new Float64Array(24);
const inertia = createMatrix3();
/**
 * Results of the last `writeRestShape`: the corners' total mass, and the trace of their rest covariance. Returning them
 * would allocate.
 */
export const lastWritten = { mass: 0.5, trace: 0.5 };

/** Writes the rows that tets and cells have in common. */
export function writeRestShape(
  floats: Float32Array,
  lane: number,
  nodes: Float32Array,
  corners: Uint32Array,
  masses: Float32Array,
  at: number,
  size: number,
): void {
  const shares = lane + (At.NODES + size) * At.LANES;
  let mass = 0;
  for (let corner = at; corner < at + size; corner++) mass += masses[corners[corner]];
  for (let axis = 0; axis < 3; axis++) {
    let centre = 0;
    for (let corner = at; corner < at + size; corner++)
      centre += (masses[corners[corner]] / mass) * nodes[corners[corner] * 3 + axis];
    for (let corner = 0; corner < size; corner++)
      offsets[corner * 3 + axis] = nodes[corners[at + corner] * 3 + axis] - centre;
  }
  inertia.fill(0);
  for (let corner = 0; corner < size; corner++) {
    floats[shares + corner * At.LANES] = masses[corners[at + corner]] / mass;
    addOuterProduct(inertia, offsets, corner * 3, -masses[corners[at + corner]] / mass);
  }
  const trace = -inertia[0] - inertia[4] - inertia[8];
  for (let cell = 0; cell < 9; cell++) inertia[cell] = inertia[cell] / trace + (cell % 4 === 0 ? 1 : 0);
  invert3(inertia);
  for (let word = 0; word < size * 3; word++) floats[shares + (size + word) * At.LANES] = offsets[word];
  for (let word = 0; word < 6; word++)
    floats[lane + (At.INVERSE_INERTIA + word) * At.LANES] = inertia[SYMMETRIC_CELLS[word]];
  lastWritten.mass = mass;
  lastWritten.trace = trace;
}

type WriteRest = (floats: Float32Array, lane: number, at: number) => void;

function* packElements(
  nodes: Float32Array,
  corners: Uint32Array,
  masses: Float32Array,
  size: number,
  rows: number,
  writeRest: WriteRest,
): Job<Int32Array> {
  const order = yield* colourElements(corners, size, masses.length);
  const words = new Int32Array(order.length * rows);
  const floats = new Float32Array(words.buffer);
  writeNodes(words, rows, At.NODES, order, corners, size, masses.length);
  yield* inChunks(order.length, 12, (slot): void => {
    const lane = laneStart(slot, rows),
      at = order[slot];
    if (at === UNUSED_LANE) return;
    writeRestShape(floats, lane, nodes, corners, masses, at, size);
    writeRest(floats, lane, at);
  });
  return words;
}

/** Writes a tet's moments, and rebases its rest offsets on its first corner. Call straight after `writeRestShape`. */
export function writeMoments(floats: Float32Array, lane: number): void {
  for (let word = 3; word < 12; word++) {
    const share = floats[lane + (At.TET_MASS_SHARES + Math.floor(word / 3)) * At.LANES];
    floats[lane + (At.TET_MOMENTS + word - 3) * At.LANES] =
      (floats[lane + (At.TET_OFFSETS + word) * At.LANES] * share) / lastWritten.trace;
  }
  for (let word = 11; word >= 0; word--)
    floats[lane + (At.TET_OFFSETS + word) * At.LANES] = offsets[word] - offsets[word % 3];
}

/** Packs tets into batches (see layout.ts). */
export function packTets({ nodes, tets }: TetMesh, masses: Float32Array): Job<Int32Array> {
  return packElements(nodes, tets, masses, 4, At.TET_ROWS, (floats, lane, at): void => {
    writeMoments(floats, lane);
    for (let corner = 0; corner < 4; corner++)
      floats[lane + (At.TET_WEIGHTS + corner) * At.LANES] = 1 / masses[tets[at + corner]];
    floats[lane + At.TET_STIFFNESS * At.LANES] = 1;
    floats[lane + At.TET_VOLUME * At.LANES] = 6 * tetVolume(nodes, 3, tets, at);
  });
}

/** Packs eight-node cells into batches. `volumes` has five entries per cell, and `stiffness` has one. */
export function packCells(
  nodes: Float32Array,
  cells: Uint32Array,
  masses: Float32Array,
  volumes: Float32Array,
  stiffness: Float32Array,
): Job<Int32Array> {
  return packElements(nodes, cells, masses, 8, At.CELL_ROWS, (floats, lane, at): void => {
    floats[lane + At.CELL_INVERSE_TRACE * At.LANES] = 1 / lastWritten.trace;
    floats[lane + At.CELL_STIFFNESS * At.LANES] = stiffness[at / 8];
    for (let tet = 0; tet < 5; tet++)
      floats[lane + (At.CELL_VOLUMES + tet) * At.LANES] = 6 * volumes[(at / 8) * 5 + tet];
  });
}

/** Packs edges into batches, with their rest lengths. */
export function* packEdges(nodes: Float32Array, edges: Uint32Array): Job<Int32Array> {
  const nodeCount = nodes.length / 3;
  const order = yield* colourElements(edges, 2, nodeCount);
  const words = new Int32Array(order.length * At.EDGE_ROWS);
  writeNodes(words, At.EDGE_ROWS, 0, order, edges, 2, nodeCount);
  const floats = new Float32Array(words.buffer);
  yield* inChunks(order.length, 512, (slot): void => {
    if (order[slot] === UNUSED_LANE) return;
    const from = edges[order[slot]] * 3,
      to = edges[order[slot] + 1] * 3;
    const squared =
      (nodes[to] - nodes[from]) ** 2 + (nodes[to + 1] - nodes[from + 1]) ** 2 + (nodes[to + 2] - nodes[from + 2]) ** 2;
    floats[laneStart(slot, At.EDGE_ROWS) + At.EDGE_LENGTH * At.LANES] = Math.sqrt(squared);
  });
  return words;
}
