import type { Job } from '../../math/job.ts';
import type { Embedding } from '../../geometry/skinning/tet-locator.ts';
import { buildGeometry, type PieceGeometry } from '../../cutting/piece-geometry.ts';
import type { Half } from '../../cutting/solid.ts';

/** A meshed part of a piece, ready to replace its parent. */
export interface Offcut {
  readonly half: Half;
  readonly geometry: PieceGeometry;
  /** The new nodes' barycentric coordinates in the parent's tets. */
  readonly embedding: Embedding;
}

/** The new geometry joins `upcoming` as soon as it is made, so that the renderer can upload it early. */
export function* buildOffcut(half: Half, parent: PieceGeometry, upcoming: PieceGeometry[]): Job<Offcut> {
  const { solid, bound } = half;
  yield;
  const geometry = yield* buildGeometry(solid, bound && { parent: parent.solid.field, bound });
  upcoming.push(geometry);
  return { half, geometry, embedding: yield* parent.shape.locator.embed(geometry.shape.nodes, solid.insetNodes?.()) };
}
