import type { Ray } from '../math/space.ts';
import { skinPoints } from '../geometry/skinning/skinning.ts';
import { castAtTriangles, type TriangleHit } from '../geometry/surfaces/surface.ts';
import type { Body } from '../physics/body.ts';
import type { PieceGeometry } from './piece-geometry.ts';

/** What drawing needs of a piece. */
export type DrawnPiece = Pick<
  Piece,
  'geometry' | 'frames' | 'revision' | 'freshness' | 'warmth' | 'warmthRevision' | 'centre' | 'part'
>;

/** One piece of jelly in the world: a simulated body, and the skin that follows it. */
export class Piece {
  /** The node frames from the last `pose`. */
  readonly frames: Float32Array;
  /** A counter that rises whenever `frames` changes. */
  revision = 0;
  /** How sharp the cut edges are: 1 at the moment of the cut, falling to 0 as they round. */
  freshness = 0;
  /** The number of the letter or other part of the whole jelly that it comes from, in reading order. */
  part = 0;
  /** For a jelly that can be heated: a texel per node, whose first float is its temperature. */
  warmth: Float32Array | null = null;
  /** A counter that rises whenever `warmth` changes. */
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

  /** The centre of mass, in the world. */
  get centre(): Float64Array {
    return this.body.fit.centre;
  }

  /** A copy of how it looks now, which outlives its body. */
  freeze(): DrawnPiece {
    const { geometry, revision, freshness, warmth, warmthRevision, centre, part } = this;
    return { geometry, frames: this.frames.slice(), revision, freshness, warmth, warmthRevision, centre, part };
  }

  /** Poses the skin between the previous step (0) and the latest one (1). */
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
    const { body } = this;
    const { anchors, embedding } = this.geometry;
    this.skinned ??= new Float32Array(anchors.length);
    if (this.skinnedRevision === body.revision) return this.skinned;
    skinPoints(anchors, embedding, body.currentFrames(), this.skinned, 3);
    this.skinnedRevision = body.revision;
    return this.skinned;
  }

  /** Casts a ray at the full skin. If it hits nearer than `hit`, updates `hit` and returns true. */
  castExact(ray: Ray, hit: TriangleHit): boolean {
    return (
      this.body.box.isHitBy(ray, this.geometry.shape.bulge) &&
      castAtTriangles(ray, this.skinnedPositions(), 3, this.geometry.skin.triangles, hit)
    );
  }

  /** Like `castExact`, but at the tets' hull, which is within a few hundredths of a unit and far quicker. */
  castRough(ray: Ray, hit: TriangleHit): boolean {
    return this.body.box.isHitBy(ray, 0) && castAtTriangles(ray, this.body.positions, 4, this.geometry.shape.hull, hit);
  }
}
