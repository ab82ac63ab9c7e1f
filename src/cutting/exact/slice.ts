import type { Plane } from '../../math/space.ts';
import { alongPlane, beyondPlane, type Incision } from '../../geometry/lattices/incised-mesh.ts';
import { snapNode } from './snap.ts';
import { MAX_NODES, type SplitBuffers } from './split-buffers.ts';

/** A node nearer than this to a plane counts as on it. It is far above single precision's error. */
export const ON_PLANE = 2e-5;
/** Per snapping pass: a node is snapped onto the plane if the plane crosses an edge within this share of it. */
const SNAP_SHARES = [0.12, 0.33] as const;
/** The two corners of each of a tet's six edges. */
const EDGES = [0, 1, 0, 2, 0, 3, 1, 2, 1, 3, 2, 3] as const;

const nearest = new Float64Array(MAX_NODES);

/** Whether the plane crosses a tet, within the range of `stretch` if one is given. */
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
  buffers: SplitBuffers,
  stretch: Incision | null,
  visit: (from: number, to: number, share: number) => void,
): void {
  const { tets, levels } = buffers;
  for (let tet = 0; tet < buffers.tetCount * 4; tet += 4) {
    if (!isCrossed(buffers, tet, stretch)) continue;
    for (let edge = 0; edge < EDGES.length; edge += 2) {
      const from = tets[tet + EDGES[edge]],
        to = tets[tet + EDGES[edge + 1]];
      if (levels[from] * levels[to] < 0) visit(from, to, levels[from] / (levels[from] - levels[to]));
    }
  }
}

/**
 * Splits tets in two at each edge that has a new node, longest edge first. Neighbours agree on that order, so their
 * faces still match.
 */
function divideTets(buffers: SplitBuffers): void {
  const { nodes, tets, levels, pairs } = buffers;
  for (let tet = 0; tet < buffers.tetCount * 4;) {
    let best = -1,
      bestNode = -1,
      bestLength = 0;
    for (let edge = isCrossed(buffers, tet, null) ? 0 : EDGES.length; edge < EDGES.length; edge += 2) {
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
      const twin = buffers.tetCount++ * 4;
      tets.copyWithin(twin, tet, tet + 4);
      tets[tet + EDGES[best]] = tets[twin + EDGES[best + 1]] = bestNode;
    }
  }
}

/**
 * Remeshes so that no tet crosses a plane. `stretch` limits that to an incision's range, and `within` to the edges that
 * lie in another plane.
 */
function slice(
  buffers: SplitBuffers,
  plane: Plane,
  stretch: Incision | null,
  within: Plane | null,
  earlier: readonly Incision[],
): void {
  const { nodes, levels, pairs } = buffers;
  for (let node = 0; node < buffers.nodeCount; node++) {
    const level =
      within && Math.abs(beyondPlane(within, nodes, node * 3)) >= ON_PLANE ? NaN : beyondPlane(plane, nodes, node * 3);
    levels[node] = Math.abs(level) < ON_PLANE ? 0 : level;
  }
  buffers.indexCorners();
  for (const limit of SNAP_SHARES) {
    nearest.fill(1);
    eachCrossing(buffers, stretch, (from, to, share): void => {
      nearest[from] = Math.min(nearest[from], share);
      nearest[to] = Math.min(nearest[to], 1 - share);
    });
    for (let node = 0; node < buffers.nodeCount; node++)
      if (nearest[node] < limit) snapNode(buffers, node, nearest[node], plane, earlier, within);
  }
  pairs.clear();
  eachCrossing(buffers, stretch, (from, to, share): void => {
    if (pairs.get(from, to) < 0) pairs.set(from, to, buffers.addNode(from, to, share));
  });
  divideTets(buffers);
}

/** Remeshes so that the incision's range of its plane is made of tet faces. */
export const sliceAlong = (buffers: SplitBuffers, incision: Incision, earlier: readonly Incision[]): void =>
  slice(buffers, incision, incision, null, earlier);

/** Remeshes so that the vertical line at a distance along an incision is made of edges. */
export function sliceEnd(buffers: SplitBuffers, incision: Incision, along: number, earlier: readonly Incision[]): void {
  slice(buffers, { normal: [incision.normal[2], 0, -incision.normal[0]], offset: along }, null, incision, earlier);
}
