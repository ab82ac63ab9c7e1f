import type { Plane } from '../../math/space.ts';
import { alongPlane, beyondPlane, type Incision } from '../../geometry/lattices/incised-mesh.ts';
import { snapNode } from './snap.ts';
import { MAX_NODES, type SplitBuffers } from './split-buffers.ts';

/** Nearer than this to a plane is on it. It is far above single precision's error. */
export const ON_PLANE = 2e-5;
/** A node is snapped onto the plane if that is within this share of one of its edges. */
const SNAP_SHARES = [0.12, 0.33] as const;
/** The two corners of each of a tet's six edges. */
const EDGES = [0, 1, 0, 2, 0, 3, 1, 2, 1, 3, 2, 3] as const;

const nearest = new Float64Array(MAX_NODES);

/** Whether the plane passes through a tet within the incision's stretch. */
function isCrossed({ nodes, tets, levels }: SplitBuffers, tet: number, stretch: Incision | null): boolean {
  const a = levels[tets[tet]],
    b = levels[tets[tet + 1]],
    c = levels[tets[tet + 2]],
    d = levels[tets[tet + 3]];
  if (!((a > 0 || b > 0 || c > 0 || d > 0) && (a < 0 || b < 0 || c < 0 || d < 0))) return false;
  if (!stretch) return true;
  let low = Infinity,
    high = -Infinity;
  for (let edge = 0; edge < EDGES.length; edge += 2) {
    const from = tets[tet + EDGES[edge]],
      to = tets[tet + EDGES[edge + 1]];
    if (levels[from] * levels[to] > 0 || levels[from] === levels[to]) continue;
    const share = levels[from] / (levels[from] - levels[to]);
    const along = alongPlane(stretch, nodes, from * 3) * (1 - share) + alongPlane(stretch, nodes, to * 3) * share;
    low = Math.min(low, along);
    high = Math.max(high, along);
  }
  return high > stretch.from + ON_PLANE && low < stretch.to - ON_PLANE;
}

function eachCrossing(
  bench: SplitBuffers,
  stretch: Incision | null,
  visit: (from: number, to: number, share: number) => void,
): void {
  const { tets, levels } = bench;
  for (let tet = 0; tet < bench.tetCount * 4; tet += 4) {
    if (!isCrossed(bench, tet, stretch)) continue;
    for (let edge = 0; edge < EDGES.length; edge += 2) {
      const from = tets[tet + EDGES[edge]],
        to = tets[tet + EDGES[edge + 1]];
      if (levels[from] * levels[to] < 0) visit(from, to, levels[from] / (levels[from] - levels[to]));
    }
  }
}

/**
 * Halves tets along their edges that have a new node, longest edge first. Neighbours agree on that order, so their
 * faces still match.
 */
function divideTets(bench: SplitBuffers): void {
  const { nodes, tets, levels, pairs } = bench;
  for (let tet = 0; tet < bench.tetCount * 4;) {
    let best = -1,
      bestNode = -1,
      bestLength = 0;
    for (let edge = isCrossed(bench, tet, null) ? 0 : EDGES.length; edge < EDGES.length; edge += 2) {
      const from = tets[tet + EDGES[edge]],
        to = tets[tet + EDGES[edge + 1]];
      const node = levels[from] * levels[to] < 0 ? pairs.get(from, to) : -1;
      if (node < 0) continue;
      const length =
        (nodes[from * 3] - nodes[to * 3]) ** 2 +
        (nodes[from * 3 + 1] - nodes[to * 3 + 1]) ** 2 +
        (nodes[from * 3 + 2] - nodes[to * 3 + 2]) ** 2;
      if (length < bestLength || (length === bestLength && node < bestNode)) continue;
      best = edge;
      bestNode = node;
      bestLength = length;
    }
    if (best < 0) tet += 4;
    else {
      const twin = bench.tetCount++ * 4;
      tets.copyWithin(twin, tet, tet + 4);
      tets[tet + EDGES[best]] = tets[twin + EDGES[best + 1]] = bestNode;
    }
  }
}

function slice(
  bench: SplitBuffers,
  plane: Plane,
  stretch: Incision | null,
  within: Plane | null,
  earlier: readonly Incision[],
): void {
  const { nodes, levels, pairs } = bench;
  for (let node = 0; node < bench.nodeCount; node++) {
    const level =
      within && Math.abs(beyondPlane(within, nodes, node * 3)) >= ON_PLANE ? NaN : beyondPlane(plane, nodes, node * 3);
    levels[node] = Math.abs(level) < ON_PLANE ? 0 : level;
  }
  bench.indexCorners();
  for (const limit of SNAP_SHARES) {
    nearest.fill(1);
    eachCrossing(bench, stretch, (from, to, share): void => {
      nearest[from] = Math.min(nearest[from], share);
      nearest[to] = Math.min(nearest[to], 1 - share);
    });
    for (let node = 0; node < bench.nodeCount; node++)
      if (nearest[node] < limit) snapNode(bench, node, nearest[node], plane, earlier, within);
  }
  pairs.clear();
  eachCrossing(bench, stretch, (from, to, share): void => {
    if (pairs.get(from, to) < 0) pairs.set(from, to, bench.addNode(from, to, share));
  });
  divideTets(bench);
}

/** Makes an incision's stretch of plane out of tet faces. */
export const sliceAlong = (bench: SplitBuffers, incision: Incision, earlier: readonly Incision[]): void =>
  slice(bench, incision, incision, null, earlier);

/** Makes the upright line at a distance along an incision out of edges. */
export function sliceEnd(bench: SplitBuffers, incision: Incision, along: number, earlier: readonly Incision[]): void {
  slice(bench, { normal: [incision.normal[2], 0, -incision.normal[0]], offset: along }, null, incision, earlier);
}
