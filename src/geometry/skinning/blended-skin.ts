import { inChunks, type Job } from '../../math/job.ts';
import type { HullSkin } from './hull-skin.ts';
import type { Surface } from '../surfaces/surface.ts';
import type { TetMesh } from '../lattices/tet-mesh.ts';

/** The five nearest nodes so far, nearest first, and their squared distances. */
const nearest = new Uint32Array(5);
const squares = new Float64Array(5);
const shares = new Float64Array(4);

function rankNodes(nodes: Float32Array, candidates: readonly number[], positions: Float32Array, vertex: number): void {
  const x = positions[vertex * 3],
    y = positions[vertex * 3 + 1],
    z = positions[vertex * 3 + 2];
  for (let rank = 0; rank < 5; rank++) squares[rank] = Infinity;
  for (let index = 0; index < candidates.length; index++) {
    const node = candidates[index],
      dx = nodes[node * 3] - x,
      dy = nodes[node * 3 + 1] - y,
      dz = nodes[node * 3 + 2] - z,
      square = dx * dx + dy * dy + dz * dz;
    if (square >= squares[4]) continue;
    let rank = 4;
    for (; rank > 0 && squares[rank - 1] > square; rank--) {
      squares[rank] = squares[rank - 1];
      nearest[rank] = nearest[rank - 1];
    }
    squares[rank] = square;
    nearest[rank] = node;
  }
}

/** Binds a vertex to the nodes that were ranked last. */
function bind(nodes: Float32Array, { positions, embedding, anchors }: HullSkin, vertex: number): void {
  const limit = Math.sqrt(Math.min(squares[4], 4 * squares[3]));
  let total = 0;
  for (let rank = 0; rank < 4; rank++) total += shares[rank] = limit - Math.sqrt(squares[rank]) + 1e-6;
  for (let rank = 0; rank < 4; rank++) {
    const weight = shares[rank] / total;
    embedding.nodes[vertex * 4 + rank] = nearest[rank];
    embedding.weights[vertex * 4 + rank] = weight;
    for (let axis = 0; axis < 3; axis++)
      anchors[vertex * 3 + axis] += weight * (2 * positions[vertex * 3 + axis] - nodes[nearest[rank] * 3 + axis]);
  }
}

/**
 * Binds each vertex to its four nearest nodes among some candidates, with weights that fall to zero at the fifth.
 * Barycentric weights would tear a skin that lies far outside its tets, where it passes from one tet to the next.
 */
export function* blendedSkin(
  { positions, normals, triangles }: Surface,
  { nodes, tets }: TetMesh,
  candidatesAt: (x: number, z: number) => readonly number[],
): Job<HullSkin> {
  const count = positions.length / 3;
  const embedding = { nodes: new Uint32Array(count * 4), weights: new Float32Array(count * 4) };
  const skin = { positions, normals, triangles, embedding, anchors: new Float32Array(positions.length) };
  // Nodes in no tet are moved out of reach: their neighbours may be coplanar, which makes their frames ill-conditioned.
  const tetNodes = [...new Set(tets)],
    usable = new Float32Array(nodes.length).fill(Infinity);
  for (const node of tetNodes) for (let at = node * 3; at < node * 3 + 3; at++) usable[at] = nodes[at];
  yield* inChunks(count, 32, (vertex): void => {
    rankNodes(usable, candidatesAt(positions[vertex * 3], positions[vertex * 3 + 2]), positions, vertex);
    if (squares[4] === Infinity) rankNodes(usable, tetNodes, positions, vertex);
    bind(nodes, skin, vertex);
  });
  return skin;
}
