import type { Plane, Triple } from '../../math/space.ts';
import { areaVector, type Incision, ON_LEVEL, ON_TIP, TET_FACES } from '../../geometry/lattices/incised-mesh.ts';
import { tetQuality } from '../../geometry/lattices/tet-mesh.ts';
import type { SplitBuffers } from './split-buffers.ts';

/** A move is refused if the node would have to go this many times further than straight to the plane. */
const MAX_DETOUR = 2.5;
/** A move may lower the node's worst tet to this quality, or to about what splitting the tets would give. */
const GOOD_QUALITY = 0.22;
const UP: Triple = [0, 1, 0];

/** An orthonormal basis of up to three directions in which the node may not move. */
const locked = new Float64Array(9);
let lockedCount = 0;
const free = new Float64Array(3),
  area = new Float64Array(3),
  gradient = new Float64Array(3),
  before = new Float32Array(3);

/** Writes to `free` the part of a vector that is perpendicular to the locked directions. */
function findFreePart(vector: ArrayLike<number>): void {
  free.set(vector);
  for (let at = 0; at < lockedCount * 3; at += 3) {
    const shared = free[0] * locked[at] + free[1] * locked[at + 1] + free[2] * locked[at + 2];
    for (let axis = 0; axis < 3; axis++) free[axis] -= locked[at + axis] * shared;
  }
}

function lock(direction: ArrayLike<number>): void {
  findFreePart(direction);
  const length = Math.hypot(free[0], free[1], free[2]);
  if (length < 1e-4) return;
  for (let axis = 0; axis < 3; axis++) locked[lockedCount * 3 + axis] = free[axis] / length;
  lockedCount++;
}

function worstQuality({ nodes, tets, firstCorner, nextCorner }: SplitBuffers, node: number): number {
  let worst = 1;
  for (let corner = firstCorner[node]; corner >= 0; corner = nextCorner[corner])
    worst = Math.min(worst, tetQuality(nodes, tets, corner & ~3));
  return worst;
}

/**
 * Finds the gradient of the mesh's volume with respect to a node. The volume is linear in the node's position, so a
 * perpendicular move keeps it exactly. The gradient is zero for an interior node.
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
 * Slides a node onto a plane, unless that would take it off an earlier cut's face or off `within`, change the volume or
 * spoil a tet. `share` is the least share of any of the node's edges at which the plane crosses.
 */
export function snapNode(
  buffers: SplitBuffers,
  node: number,
  share: number,
  { normal }: Plane,
  incisions: readonly Incision[],
  within: Plane | null,
): void {
  const { nodes, marks, levels } = buffers;
  if (marks[node] & ON_TIP) return;
  lockedCount = 0;
  if (within) lock(within.normal);
  for (let index = 0; index < incisions.length; index++) if (marks[node] & (1 << index)) lock(incisions[index].normal);
  if (marks[node] & ON_LEVEL) lock(UP);
  findVolumeGradient(buffers, node);
  lock(gradient);
  findFreePart(normal);
  const progress = free[0] * normal[0] + free[1] * normal[1] + free[2] * normal[2];
  if (progress * MAX_DETOUR ** 2 < 1) return;

  const needed = Math.min(GOOD_QUALITY, worstQuality(buffers, node) * Math.min(1, 3 * share + 0.1));
  for (let axis = 0; axis < 3; axis++) {
    before[axis] = nodes[node * 3 + axis];
    nodes[node * 3 + axis] -= (free[axis] * levels[node]) / progress;
  }
  if (worstQuality(buffers, node) >= needed) levels[node] = 0;
  else nodes.set(before, node * 3);
}
