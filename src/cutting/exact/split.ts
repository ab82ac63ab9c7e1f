import {
  alongPlane,
  areaVector,
  beyondPlane,
  ENDLESS,
  type Incision,
  INCISION_BITS,
  ON_TIP,
  type IncisedMesh,
  TET_FACES,
} from '../../geometry/lattices/incised-mesh.ts';
import { MAX_WALLS } from '../constants.ts';
import { ON_PLANE, sliceAlong, sliceEnd } from './slice.ts';
import { collapseSlivers } from './tidy.ts';
import { MAX_NODES, MAX_TETS, rootOf, type SplitBuffers } from './split-buffers.ts';

export interface Split {
  /** The connected parts after the cut. There is only one if it left a slit or missed. */
  readonly parts: IncisedMesh[];
  /** The area of one of the two new faces. */
  readonly area: number;
}

/** One more cut always fits in the buffers if the mesh fills less than this share of them. */
const MAX_FILL = 0.6;

const area = new Float64Array(3);

export const hasRoomForCut = ({ incisions, marks, tets }: IncisedMesh): boolean =>
  incisions.length < MAX_WALLS && marks.length < MAX_FILL * MAX_NODES && tets.length / 4 < MAX_FILL * MAX_TETS;

/** Gives each side of the incision its own copies of the nodes on it, and returns the area that was opened. */
function open(buffers: SplitBuffers, incision: Incision, bit: number): number {
  const { nodes, marks, tets, levels, firstCorner, nextCorner, pairs, parents, numbers } = buffers;
  const count = buffers.nodeCount;
  for (let node = 0; node < count; node++) {
    const along = alongPlane(incision, nodes, node * 3);
    levels[node] =
      Math.abs(beyondPlane(incision, nodes, node * 3)) < ON_PLANE &&
      along > incision.from - ON_PLANE &&
      along < incision.to + ON_PLANE
        ? 0
        : 1;
  }
  buffers.indexCorners();
  // The tets keep their old nodes until the end, since faces are matched by them.
  numbers.set(tets);
  let opened = 0;
  for (let node = 0; node < count; node++) {
    if (levels[node] !== 0) continue;
    // Tets that still share a face round the node go on sharing the node.
    let isOnFace = false;
    pairs.clear();
    for (let corner = firstCorner[node]; corner >= 0; corner = nextCorner[corner]) {
      parents[corner] = corner;
      for (let side = 0; side < 3; side++) {
        const tet = corner & ~3,
          face = (corner & 3) * 3;
        const a = tets[tet + TET_FACES[face + side]],
          b = tets[tet + TET_FACES[face + ((side + 1) % 3)]];
        const neighbour = pairs.get(a, b);
        if (neighbour < 0) pairs.set(a, b, corner);
        else if (levels[a] !== 0 || levels[b] !== 0) parents[rootOf(parents, corner)] = rootOf(parents, neighbour);
        else {
          isOnFace = true;
          areaVector(nodes, node, a, b, area);
          opened += Math.hypot(area[0], area[1], area[2]) / 6;
        }
      }
    }
    if (!isOnFace) continue;
    marks[node] = (marks[node] | bit) & ~ON_TIP;
    let copies = 0;
    for (let corner = firstCorner[node]; corner >= 0; corner = nextCorner[corner]) {
      if (parents[corner] === corner) numbers[corner] = copies++ === 0 ? node : buffers.addNode(node, node, 0);
    }
    for (let corner = firstCorner[node]; corner >= 0; corner = nextCorner[corner])
      numbers[corner] = numbers[rootOf(parents, corner)];
    if (copies === 1) marks[node] |= ON_TIP;
  }
  tets.set(numbers);
  return opened;
}

/** Copies one connected component into a mesh of its own, with only the incisions that it has a face on. */
function takePart(buffers: SplitBuffers, root: number, incisions: readonly Incision[]): IncisedMesh {
  const { parents, numbers } = buffers;
  let nodeCount = 0,
    cornerCount = 0,
    used = 0;
  for (let node = 0; node < buffers.nodeCount; node++) if (parents[node] === root) numbers[node] = nodeCount++;
  for (let corner = 0; corner < buffers.tetCount * 4; corner += 4) {
    const { tets, marks } = buffers;
    if (parents[tets[corner]] !== root) continue;
    cornerCount += 4;
    const a = marks[tets[corner]],
      b = marks[tets[corner + 1]],
      c = marks[tets[corner + 2]],
      d = marks[tets[corner + 3]];
    used |= (a & b & (c | d)) | (c & d & (a | b));
  }
  const kept = [...incisions.keys()].filter((index) => used & (1 << index));
  const part = {
    nodes: new Float32Array(nodeCount * 3),
    tets: new Uint32Array(cornerCount),
    marks: new Uint32Array(nodeCount),
    incisions: kept.map((index) => incisions[index]),
  };
  for (let node = 0; node < buffers.nodeCount; node++) {
    if (parents[node] !== root) continue;
    for (let axis = 0; axis < 3; axis++) part.nodes[numbers[node] * 3 + axis] = buffers.nodes[node * 3 + axis];
    part.marks[numbers[node]] = buffers.marks[node] & ~INCISION_BITS;
    for (let index = 0; index < kept.length; index++)
      part.marks[numbers[node]] |= ((buffers.marks[node] >> kept[index]) & 1) << index;
  }
  for (let corner = 0, next = 0; corner < buffers.tetCount * 4; corner++)
    if (parents[buffers.tets[corner]] === root) part.tets[next++] = numbers[buffers.tets[corner]];
  return part;
}

function takeParts(buffers: SplitBuffers, incisions: readonly Incision[]): IncisedMesh[] {
  const { parents, tets, nodeCount } = buffers;
  for (let node = 0; node < nodeCount; node++) parents[node] = node;
  for (let corner = 0; corner < buffers.tetCount * 4; corner++)
    parents[rootOf(parents, tets[corner])] = rootOf(parents, tets[corner & ~3]);
  for (let node = 0; node < nodeCount; node++) parents[node] = rootOf(parents, node);
  const roots = new Set<number>();
  for (let corner = 0; corner < buffers.tetCount * 4; corner += 4) roots.add(parents[tets[corner]]);
  return [...roots].map((root) => takePart(buffers, root, incisions));
}

/**
 * Cuts a mesh exactly: snaps nearby nodes onto the plane, splits every tet that it still crosses, and separates the two
 * sides. An incision that overlaps an earlier one and has the same `normal` object lengthens that one.
 */
export function splitMesh(buffers: SplitBuffers, mesh: IncisedMesh, incision: Incision): Split {
  const incisions = [...mesh.incisions];
  const same = incisions.findIndex(
    ({ normal, from, to }) =>
      normal === incision.normal && from <= incision.to + ON_PLANE && to >= incision.from - ON_PLANE,
  );
  const index = same < 0 ? incisions.length : same;
  const { from, to } = incisions[same] ?? incision;
  incisions[index] = { ...incision, from: Math.min(from, incision.from), to: Math.max(to, incision.to) };
  buffers.load(mesh);
  sliceAlong(buffers, incision, mesh.incisions);
  for (const end of [incision.from, incision.to])
    if (Math.abs(end) < ENDLESS) sliceEnd(buffers, incision, end, mesh.incisions);
  const opened = open(buffers, incision, 1 << index);
  if (opened === 0) return { area: 0, parts: [mesh] };
  collapseSlivers(buffers);
  return { area: opened, parts: takeParts(buffers, incisions) };
}
