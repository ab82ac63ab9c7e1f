import { skinPoints } from '../geometry/skinning/skinning.ts';
import type { Embedding } from '../geometry/skinning/tet-locator.ts';
import type { Body } from '../physics/body.ts';
import type { Piece } from './piece.ts';

/**
 * Gives a new body the pose and the motion of the jelly that it was cut from. `embedding` ties its nodes to the
 * parent's tets.
 */
export function transferState(parent: Piece, child: Body, embedding: Embedding): void {
  skinPoints(child.shape.nodes, embedding, parent.body.currentFrames(), child.positions, 4);
  for (let node = 0; node < child.nodeCount; node++) {
    for (let corner = node * 4; corner < node * 4 + 4; corner++) {
      for (let axis = 0; axis < 3; axis++) {
        child.velocities[node * 4 + axis] +=
          embedding.weights[corner] * parent.body.velocities[embedding.nodes[corner] * 4 + axis];
      }
    }
  }
  child.adoptPositions(parent.body.fit.rotation);
}
