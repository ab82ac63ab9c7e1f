import { type Vec3, vec3 } from 'wgpu-matrix';
import { dropOntoSurface, Probe } from '../../../geometry/fields/field.ts';
import { FRAME_STRIDE } from '../../../geometry/skinning/skinning.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { Swap } from '../../knife/division.ts';

const probe = new Probe();

/** A point that is bound to the jelly, and moves with it. */
export class Attachment {
  /** The piece that the point is bound to, if any. */
  piece: Piece | null = null;
  /** The point in the piece's rest space. */
  readonly rest = new Float64Array(3);
  /** The surface normal at `rest`, in rest space, as of the last `bindToSurface`. */
  readonly normal = new Float64Array(3);
  private readonly nodes = new Uint32Array(4);
  private readonly weights = new Float64Array(4);
  /** `rest` with its offset from its nodes' weighted mean doubled, for Phong skinning (see `PieceGeometry.anchors`). */
  private readonly skinned: Vec3 = vec3.create();

  /** Binds the point to the tet of a piece that contains `rest`. */
  bind(piece: Piece): void {
    const { rest, nodes, weights, skinned } = this;
    const { locator, tets, nodes: restNodes } = piece.geometry.shape;
    const tet = locator.locate(rest);
    let total = 0;
    for (let corner = 0; corner < 4; corner++) total += weights[corner] = Math.max(locator.weights[corner], 0);
    for (let axis = 0; axis < 3; axis++) skinned[axis] = 2 * rest[axis];
    for (let corner = 0; corner < 4; corner++) {
      nodes[corner] = tets[tet + corner];
      weights[corner] /= total;
      for (let axis = 0; axis < 3; axis++) skinned[axis] -= weights[corner] * restNodes[nodes[corner] * 3 + axis];
    }
    this.piece = piece;
  }

  /** Moves `rest` to the nearest point of a piece's surface, and binds it there. */
  bindToSurface(piece: Piece): void {
    probe.point.set(this.rest);
    dropOntoSurface(piece.geometry.shape.field, probe, 3);
    this.rest.set(probe.point);
    this.normal.set(probe.normal);
    this.bind(piece);
  }

  /** After a cut, binds the point to whichever child it is deepest in. */
  rebind({ parent, children }: Swap): void {
    if (this.piece !== parent) return;
    const depths = children.map((piece): number => {
      // Sample just under the surface, so that the distance is to a cut face and not to the cake's outside.
      for (let axis = 0; axis < 3; axis++) probe.point[axis] = this.rest[axis] - 0.05 * this.normal[axis];
      piece.geometry.shape.field.sample(probe);
      return probe.distance;
    });
    this.bind(children[depths.indexOf(Math.min(...depths))]);
  }

  /** Interpolates one of the body's node arrays, its positions or its velocities, at the point. */
  blend(values: Float32Array, out: Vec3): void {
    const { nodes, weights } = this;
    for (let axis = 0; axis < 3; axis++) {
      out[axis] =
        weights[0] * values[nodes[0] * 4 + axis] +
        weights[1] * values[nodes[1] * 4 + axis] +
        weights[2] * values[nodes[2] * 4 + axis] +
        weights[3] * values[nodes[3] * 4 + axis];
    }
  }

  /** Skins the point into `place`, and a rest-space `direction` at the point into `turned`. Both are in world space. */
  pose({ frames }: Piece, direction: ArrayLike<number>, place: Vec3, turned: Vec3): void {
    const { nodes, weights, skinned } = this;
    for (let axis = 0; axis < 3; axis++) {
      let sum = 0,
        along = 0;
      for (let corner = 0; corner < 4; corner++) {
        const row = nodes[corner] * FRAME_STRIDE + axis * 4;
        sum +=
          weights[corner] *
          ((frames[row] * skinned[0] + frames[row + 1] * skinned[1] + frames[row + 2] * skinned[2]) / 2 +
            frames[row + 3]);
        along +=
          weights[corner] *
          (frames[row] * direction[0] + frames[row + 1] * direction[1] + frames[row + 2] * direction[2]);
      }
      place[axis] = sum;
      turned[axis] = along;
    }
  }
}
