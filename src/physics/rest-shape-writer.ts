import { laneStart, NODE_BYTES, writeMoments, writeRestShape, lastWritten } from './kernel/batches.ts';
import * as At from './kernel/layout.ts';

/**
 * The cap on a tet's stiffness multiplier. Tets far smaller than `TINY_VOLUME` get the cap, or their neighbours would
 * crush them.
 */
const MAX_STIFFNESS = 14;
const TINY_VOLUME = 1.5e-4;

const corners = new Uint32Array(4);

/** Rewrites packed tets' rest shapes and stiffness in place. Their rest volumes are kept. */
export class RestShapeWriter {
  readonly slotCount: number;
  private readonly words: Int32Array;
  private readonly floats: Float32Array;

  constructor(
    { buffer, byteOffset, length }: Float32Array | Int32Array,
    private readonly masses: Float32Array,
    /** The new rest positions, and each node's stiffness multiplier. */
    private readonly nodes: Float32Array,
    private readonly stiffness: Float32Array,
  ) {
    this.words = new Int32Array(buffer, byteOffset, length);
    this.floats = new Float32Array(buffer, byteOffset, length);
    this.slotCount = length / At.TET_ROWS;
  }

  /**
   * Rewrites the tet in a slot, unless `changed` is given and flags none of its nodes. Its stiffness is weighted by its
   * volume over its corners' inertia, so that the jelly is equally stiff whatever the tets' sizes.
   * `Material.shapeStiffness` is then six times the shear modulus.
   */
  recast(slot: number, changed: Uint8Array | null): void {
    const { words, floats, masses, stiffness } = this;
    const lane = laneStart(slot, At.TET_ROWS);
    for (let corner = 0; corner < 4; corner++)
      corners[corner] = words[lane + (At.NODES + corner) * At.LANES] / NODE_BYTES;
    if (
      corners[0] === masses.length ||
      (changed && !(changed[corners[0]] | changed[corners[1]] | changed[corners[2]] | changed[corners[3]]))
    )
      return;
    writeRestShape(floats, lane, this.nodes, corners, masses, 0, 4);
    writeMoments(floats, lane);
    const mean = (stiffness[corners[0]] + stiffness[corners[1]] + stiffness[corners[2]] + stiffness[corners[3]]) / 4;
    const volume = floats[lane + At.TET_VOLUME * At.LANES] / 6;
    floats[lane + At.TET_STIFFNESS * At.LANES] =
      mean *
      Math.min(
        MAX_STIFFNESS,
        volume / (lastWritten.mass * lastWritten.trace) + MAX_STIFFNESS / (1 + (volume / TINY_VOLUME) ** 2),
      );
  }
}
