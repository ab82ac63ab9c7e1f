import type { Ray } from '../math/space.ts';
import { skinPoints } from '../geometry/skinning/skinning.ts';
import { castAtTriangles, type TriangleHit } from '../geometry/surfaces/surface.ts';
import type { Body } from '../physics/body.ts';
import type { PieceGeometry } from './piece-geometry.ts';

/** A mould brought to life: a body, and the skin that follows it. */
export class Piece {
  /** The node frames from the last `pose`. */
  readonly frames: Float32Array;
  /** Rises whenever `frames` changes. */
  revision = 0;
  /** 1 at the moment it is cut free, when its edges are still sharp, falling to 0 as they round. */
  freshness = 0;
  /** For a jelly that can be heated: a texel per node, whose first float is its temperature. */
  warmth: Float32Array | null = null;
  /** Rises whenever `warmth` changes. */
  warmthRevision = 0;
  private posedRevision = -1;
  private posedBlend = 0;
  private skinned: Float32Array | null = null;
  private skinnedRevision = -1;

  constructor(
    public id: number,
    readonly geometry: PieceGeometry,
    readonly body: Body,
  ) {
    this.frames = body.posedFrames;
  }

  /** Poses the skin between the last step (0) and this one (1). */
  pose(between: number): void {
    const { body } = this;
    const blend = body.asleep ? 1 : between;
    if (this.posedRevision === body.revision && this.posedBlend === blend) return;
    body.pose(blend);
    this.posedRevision = body.revision;
    this.posedBlend = blend;
    this.revision++;
  }

  /** The skin's vertices in the world, as of the latest step. */
  skinnedPositions(): Float32Array {
    const {
      body,
      geometry: { anchors, embedding },
    } = this;
    this.skinned ??= new Float32Array(anchors.length);
    if (this.skinnedRevision === body.revision) return this.skinned;
    skinPoints(anchors, embedding, body.currentFrames(), this.skinned, 3);
    this.skinnedRevision = body.revision;
    return this.skinned;
  }

  /** Against the drawn surface. */
  castExact(ray: Ray, hit: TriangleHit): boolean {
    return (
      this.body.box.isHitBy(ray, this.geometry.shape.bulge) &&
      castAtTriangles(ray, this.skinnedPositions(), 3, this.geometry.skin.triangles, hit)
    );
  }

  /** Against the tets' hull, which is within a few hundredths of the skin and far quicker. */
  castRough(ray: Ray, hit: TriangleHit): boolean {
    return this.body.box.isHitBy(ray, 0) && castAtTriangles(ray, this.body.positions, 4, this.geometry.shape.hull, hit);
  }
}
