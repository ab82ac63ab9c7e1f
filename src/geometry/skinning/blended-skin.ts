import { inChunks, type Job } from '../../math/job.ts';
import type { HullSkin } from './hull-skin.ts';
import type { Surface } from '../surfaces/surface.ts';
import type { TetMesh } from '../lattices/tet-mesh.ts';

/**
 * Binds each vertex to its four nearest nodes among some candidates, with weights that fall to zero at the fifth.
 * Barycentric weights would tear a skin that lies far outside its tets, where it passes from one tet to the next.
 */
export function* blendedSkin(
  surface: Surface,
  { nodes, tets }: TetMesh,
  candidatesAt: (x: number, z: number) => readonly number[],
): Job<HullSkin> {
  const { positions } = surface,
    count = positions.length / 3;
  const embedding = { nodes: new Uint32Array(count * 4), weights: new Float32Array(count * 4) },
    anchors = new Float32Array(positions.length);
  const nearest = new Uint32Array(5),
    squares = new Float64Array(5),
    shares = new Float64Array(4);
  // Nodes in no tet are skipped: their neighbours may be coplanar, which makes their frames ill-conditioned.
  const tetNodes = [...new Set(tets)],
    isInTet = new Uint8Array(nodes.length / 3);
  for (const node of tetNodes) isInTet[node] = 1;
  const rankAmong = (candidates: readonly number[], vertex: number): void => {
    const x = positions[vertex * 3],
      y = positions[vertex * 3 + 1],
      z = positions[vertex * 3 + 2];
    squares.fill(Infinity);
    for (let index = 0; index < candidates.length; index++) {
      const node = candidates[index],
        dx = nodes[node * 3] - x,
        dy = nodes[node * 3 + 1] - y,
        dz = nodes[node * 3 + 2] - z,
        square = dx * dx + dy * dy + dz * dz;
      if (square >= squares[4] || isInTet[node] === 0) continue;
      let rank = 4;
      for (; rank > 0 && squares[rank - 1] > square; rank--) {
        squares[rank] = squares[rank - 1];
        nearest[rank] = nearest[rank - 1];
      }
      squares[rank] = square;
      nearest[rank] = node;
    }
  };
  yield* inChunks(count, 32, (vertex): void => {
    rankAmong(candidatesAt(positions[vertex * 3], positions[vertex * 3 + 2]), vertex);
    if (squares[4] === Infinity) rankAmong(tetNodes, vertex);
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
  });
  return { ...surface, embedding, anchors };
}
