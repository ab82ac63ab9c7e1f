import type { Plane, Triple } from '../../math/space.ts';
import { areaVector, type Incision, ON_LEVEL, ON_TIP, TET_FACES } from '../../geometry/lattices/incised-mesh.ts';
import { tetQuality } from '../../geometry/lattices/tet-mesh.ts';
import type { SplitBuffers } from './split-buffers.ts';

/** A move is refused if the node would have to go this many times further than straight to the plane. */
const MAX_DETOUR = 2.5;
/** A move may spoil the node's tets down to this quality, or to what splitting them instead would. */
const GOOD_QUALITY = 0.22;
const UP: Triple = [0, 1, 0];

/** Up to three directions that a node may not move in, made perpendicular to each other. */
const barred = new Float64Array(9);
let barredCount = 0;
const free = new Float64Array(3),
  area = new Float64Array(3),
  gradient = new Float64Array(3),
  before = new Float32Array(3);

/** Leaves in `free` the part of a vector that is not barred. */
function unbarred(vector: ArrayLike<number>): void {
  free.set(vector);
  for (let at = 0; at < barredCount * 3; at += 3) {
    const shared = free[0] * barred[at] + free[1] * barred[at + 1] + free[2] * barred[at + 2];
    for (let axis = 0; axis < 3; axis++) free[axis] -= barred[at + axis] * shared;
  }
}

function bar(direction: ArrayLike<number>): void {
  unbarred(direction);
  const length = Math.hypot(free[0], free[1], free[2]);
  if (length < 1e-4) return;
  for (let axis = 0; axis < 3; axis++) barred[barredCount * 3 + axis] = free[axis] / length;
  barredCount++;
}

function worstQuality({ nodes, tets, firstCorner, nextCorner }: SplitBuffers, node: number): number {
  let worst = 1;
  for (let corner = firstCorner[node]; corner >= 0; corner = nextCorner[corner])
    worst = Math.min(worst, tetQuality(nodes, tets, corner & ~3));
  return worst;
}

/**
 * The mesh's volume is linear in one node's place, so a move across this gradient keeps it exactly. Inside the mesh it
 * is zero.
 */
function findVolumeGradient({ nodes, tets, firstCorner, nextCorner }: SplitBuffers, node: number): void {
  gradient.fill(0);
  for (let corner = firstCorner[node]; corner >= 0; corner = nextCorner[corner]) {
    const tet = corner & ~3,
      face = (corner & 3) * 3;
    areaVector(
      nodes,
      tets[tet + TET_FACES[face]],
      tets[tet + TET_FACES[face + 1]],
      tets[tet + TET_FACES[face + 2]],
      area,
    );
    for (let axis = 0; axis < 3; axis++) gradient[axis] += area[axis];
  }
}

/**
 * Slides a node onto a plane, if it can get there without leaving an earlier cut's face or `within`, changing the
 * volume or spoiling a tet.
 * `share` is how far along its shortest crossing edge the plane is.
 */
export function snapNode(
  bench: SplitBuffers,
  node: number,
  share: number,
  { normal }: Plane,
  incisions: readonly Incision[],
  within: Plane | null,
): void {
  const { nodes, marks, levels } = bench;
  if (marks[node] & ON_TIP) return;
  barredCount = 0;
  if (within) bar(within.normal);
  for (let index = 0; index < incisions.length; index++) if (marks[node] & (1 << index)) bar(incisions[index].normal);
  if (marks[node] & ON_LEVEL) bar(UP);
  findVolumeGradient(bench, node);
  bar(gradient);
  unbarred(normal);
  const progress = free[0] * normal[0] + free[1] * normal[1] + free[2] * normal[2];
  if (progress * MAX_DETOUR ** 2 < 1) return;

  const needed = Math.min(GOOD_QUALITY, worstQuality(bench, node) * Math.min(1, 3 * share + 0.1));
  for (let axis = 0; axis < 3; axis++) {
    before[axis] = nodes[node * 3 + axis];
    nodes[node * 3 + axis] -= (free[axis] * levels[node]) / progress;
  }
  if (worstQuality(bench, node) >= needed) levels[node] = 0;
  else nodes.set(before, node * 3);
}
