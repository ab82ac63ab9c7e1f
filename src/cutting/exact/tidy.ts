import { areaVector, INCISION_BITS, ON_LEVEL, TET_FACES } from '../../geometry/lattices/incised-mesh.ts';
import { tetQuality, tetVolume } from '../../geometry/lattices/tet-mesh.ts';
import type { SplitBuffers } from './split-buffers.ts';

/** A tet below this quality is a sliver. */
const SLIVER_QUALITY = 0.16;
/** The most volume that one merge may add or remove at the curved surface: a fifteenth of one of the cake's tets. */
const MAX_VOLUME_CHANGE = 4e-4;
const PASSES = 3;
/** The least cosine between a hull triangle's normals before and after a merge. */
const MIN_NORMAL_COSINE = 0.93;
/** A tet below this volume is as bad as a sliver, however well shaped. */
const TINY_VOLUME = 3e-5;

/** A tet's quality, marked down if it is tiny. */
export const fitness = (nodes: Float32Array, tets: Uint32Array, at: number): number =>
  Math.min(tetQuality(nodes, tets, at), (SLIVER_QUALITY * tetVolume(nodes, 3, tets, at)) / TINY_VOLUME);

const trial = new Uint32Array(4);
const was = new Float64Array(3),
  becomes = new Float64Array(3);

/** Whether a merge has collapsed a tet, so that it has the same node twice. */
const isCollapsed = (tets: Uint32Array, at: number): boolean =>
  tets[at] === tets[at + 1] ||
  tets[at] === tets[at + 2] ||
  tets[at] === tets[at + 3] ||
  tets[at + 1] === tets[at + 2] ||
  tets[at + 1] === tets[at + 3] ||
  tets[at + 2] === tets[at + 3];

/** Whether a tet has a node on a cut face. Cutting degrades only those tets. */
export const isNearCut = (marks: Uint32Array, tets: Uint32Array, at: number): boolean =>
  ((marks[tets[at]] | marks[tets[at + 1]] | marks[tets[at + 2]] | marks[tets[at + 3]]) & INCISION_BITS) !== 0;

/** Whether a merge keeps the normals of the hull triangles round a node. If not, it would bevel a corner off. */
function keepsHull({ nodes, tets, firstCorner, nextCorner, pairs }: SplitBuffers, node: number, into: number): boolean {
  pairs.clear();
  // The first pass counts the tets on each face, and the second looks at the faces that have only one.
  for (let pass = 0; pass < 2; pass++) {
    for (let corner = firstCorner[node]; corner >= 0; corner = nextCorner[corner]) {
      const tet = corner & ~3,
        face = (corner & 3) * 3;
      for (let side = isCollapsed(tets, tet) ? 3 : 0; side < 3; side++) {
        const a = tets[tet + TET_FACES[face + side]],
          b = tets[tet + TET_FACES[face + ((side + 1) % 3)]];
        if (pass === 0) pairs.set(a, b, pairs.get(a, b) + 1);
        if (pass === 0 || pairs.get(a, b) > 0 || a === into || b === into) continue;
        areaVector(nodes, node, a, b, was);
        areaVector(nodes, into, a, b, becomes);
        if (
          was[0] * becomes[0] + was[1] * becomes[1] + was[2] * becomes[2] <=
          MIN_NORMAL_COSINE * Math.hypot(was[0], was[1], was[2]) * Math.hypot(becomes[0], becomes[1], becomes[2])
        )
          return false;
      }
    }
  }
  return true;
}

/**
 * The worst quality among a node's tets if it were merged into another. Returns 0 if the merge would not improve that,
 * or would change the shape.
 */
function qualityAfterMerge(
  { nodes, tets, marks, firstCorner, nextCorner }: SplitBuffers,
  node: number,
  into: number,
): number {
  if (marks[node] & ~marks[into] & ~ON_LEVEL) return 0;
  let before = 1,
    after = 1,
    change = 0;
  for (let corner = firstCorner[node]; corner >= 0; corner = nextCorner[corner]) {
    const tet = corner & ~3;
    if (isCollapsed(tets, tet)) continue;
    for (let each = 0; each < 4; each++) trial[each] = tet + each === corner ? into : tets[tet + each];
    before = Math.min(before, fitness(nodes, tets, tet));
    change += tetVolume(nodes, 3, trial, 0) - tetVolume(nodes, 3, tets, tet);
    if (!isCollapsed(trial, 0)) after = Math.min(after, fitness(nodes, trial, 0));
  }
  return after > before && Math.abs(change) < MAX_VOLUME_CHANGE ? after : 0;
}

function merge({ tets, firstCorner, nextCorner }: SplitBuffers, node: number, into: number): void {
  let last = -1;
  for (let corner = firstCorner[node]; corner >= 0; corner = nextCorner[corner]) tets[(last = corner)] = into;
  nextCorner[last] = firstCorner[into];
  firstCorner[into] = firstCorner[node];
}

/**
 * Removes the slivers that snapping could not prevent, by edge collapse: one of a sliver's nodes is merged into another
 * that lies on all the same cuts.
 */
export function collapseSlivers(buffers: SplitBuffers): void {
  const { nodes, tets, marks } = buffers;
  buffers.indexCorners();
  for (let pass = 0, hasMerged = true; pass < PASSES && hasMerged; pass++) {
    hasMerged = false;
    for (let tet = 0; tet < buffers.tetCount * 4; tet += 4) {
      if (!isNearCut(marks, tets, tet) || fitness(nodes, tets, tet) >= SLIVER_QUALITY || isCollapsed(tets, tet))
        continue;
      let best = -1,
        bestQuality = 0;
      for (let pair = 0; pair < 16; pair++) {
        const quality =
          pair % 5 === 0 ? 0 : qualityAfterMerge(buffers, tets[tet + (pair >> 2)], tets[tet + (pair & 3)]);
        if (quality <= bestQuality || !keepsHull(buffers, tets[tet + (pair >> 2)], tets[tet + (pair & 3)])) continue;
        best = pair;
        bestQuality = quality;
      }
      if (best >= 0) merge(buffers, tets[tet + (best >> 2)], tets[tet + (best & 3)]);
      hasMerged ||= best >= 0;
    }
  }
  let kept = 0;
  for (let tet = 0; tet < buffers.tetCount * 4; tet += 4) {
    if (!isCollapsed(tets, tet)) for (let corner = tet; corner < tet + 4; corner++) tets[kept++] = tets[corner];
  }
  buffers.tetCount = kept / 4;
}
