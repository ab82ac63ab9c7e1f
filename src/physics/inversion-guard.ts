import { type TetMesh, tetVolume } from '../geometry/lattices/tet-mesh.ts';

/** A tet below this share of its rest volume is crushed. It is inflated a little past that, so that the passes end. */
const CRUSHED_SHARE = 0.1;
const OVERSHOOT = 1.5;
/** The longest move of one inflation. A tet that is squeezed into a line has almost no gradient. */
const MAX_MOVE = 0.02;
const MAX_PASSES = 12;
/** The guard starts this long after a body is let go, and then scans the whole of it once in this many steps. */
const START_SECONDS = 0.3;
const SCAN_STEPS = 8;
/** Inflating a tet can crush the next, so a body is scanned up to this many times as it falls asleep. */
const MAX_LAST_SCANS = 8;
/** For each corner of a tet, the other three, wound so that their normal points toward it. */
const OPPOSITE = [1, 3, 2, 0, 2, 3, 0, 3, 1, 0, 1, 2] as const;

const gradients = new Float64Array(12);

/**
 * Finds a body's flattened and inverted tets, and inflates them. The solver visits each tet once in a substep, so a
 * thin one stays inside out if a neighbour, a contact or the floor moves its nodes afterwards. This runs after all of
 * those. It leaves the velocities alone, so it adds no motion.
 */
export class InversionGuard {
  /** The tets that shared a node with a crushed one at the last scan, as indices into `mesh.tets`. */
  private readonly watched: Uint32Array;
  private watchedCount = 0;
  private steps = 0;
  private readonly leastVolumes: Float32Array;
  private readonly isMarked: Uint8Array;

  constructor(
    private readonly mesh: TetMesh,
    private readonly positions: Float32Array,
  ) {
    const { nodes, tets } = mesh;
    this.watched = new Uint32Array(tets.length / 4);
    this.isMarked = new Uint8Array(nodes.length / 3);
    this.leastVolumes = new Float32Array(tets.length / 4);
    for (let at = 0; at < tets.length; at += 4)
      this.leastVolumes[at / 4] = CRUSHED_SHARE * tetVolume(nodes, 3, tets, at);
  }

  /** Call at the end of each step, before `Body.measure`. */
  step(secondsSinceWake: number): void {
    if (secondsSinceWake < START_SECONDS) return;
    if (this.steps++ % SCAN_STEPS === 0) this.scan();
    this.inflate();
  }

  /** Call as the body falls asleep. */
  finish(): void {
    for (let count = 0; count < MAX_LAST_SCANS && this.scan(); count++) this.inflate();
  }

  private isCrushed(at: number): boolean {
    return tetVolume(this.positions, 4, this.mesh.tets, at) < this.leastVolumes[at / 4];
  }

  /** Fills `watched`, and returns whether any tet is crushed. */
  private scan(): boolean {
    const { isMarked, watched } = this;
    const { tets } = this.mesh;
    this.watchedCount = 0;
    for (let at = 0; at < tets.length; at += 4)
      if (this.isCrushed(at)) for (let corner = at; corner < at + 4; corner++) isMarked[tets[corner]] = 1;
    if (!isMarked.includes(1)) return false;
    for (let at = 0; at < tets.length; at += 4) {
      if (isMarked[tets[at]] | isMarked[tets[at + 1]] | isMarked[tets[at + 2]] | isMarked[tets[at + 3]])
        watched[this.watchedCount++] = at;
    }
    isMarked.fill(0);
    return true;
  }

  private inflate(): void {
    const { watched } = this;
    for (let pass = 0, hasMoved = true; pass < MAX_PASSES && hasMoved; pass++) {
      hasMoved = false;
      for (let each = 0; each < this.watchedCount; each++) {
        if (!this.isCrushed(watched[each])) continue;
        this.inflateTet(watched[each]);
        hasMoved = true;
      }
    }
  }

  /** One Newton step along the gradient of a tet's volume, which moves no node into the floor. */
  private inflateTet(at: number): void {
    const { positions } = this;
    const { tets } = this.mesh;
    let resistance = 0;
    for (let corner = 0; corner < 4; corner++) {
      const a = tets[at + OPPOSITE[corner * 3]] * 4,
        b = tets[at + OPPOSITE[corner * 3 + 1]] * 4,
        c = tets[at + OPPOSITE[corner * 3 + 2]] * 4;
      for (let axis = 0; axis < 3; axis++) {
        const next = (axis + 1) % 3,
          last = (axis + 2) % 3;
        const slope =
          ((positions[b + next] - positions[a + next]) * (positions[c + last] - positions[a + last]) -
            (positions[b + last] - positions[a + last]) * (positions[c + next] - positions[a + next])) /
          6;
        const isBlocked = axis === 1 && slope < 0 && positions[tets[at + corner] * 4 + 1] <= 0;
        gradients[corner * 3 + axis] = isBlocked ? 0 : slope;
        resistance += gradients[corner * 3 + axis] ** 2;
      }
    }
    if (resistance === 0) return;
    const lack = OVERSHOOT * this.leastVolumes[at / 4] - tetVolume(positions, 4, tets, at);
    const push = Math.min(lack / resistance, MAX_MOVE / Math.sqrt(resistance));
    for (let corner = 0; corner < 4; corner++) {
      const node = tets[at + corner] * 4;
      for (let axis = 0; axis < 3; axis++) positions[node + axis] += push * gradients[corner * 3 + axis];
      positions[node + 1] = Math.max(positions[node + 1], 0);
    }
  }
}
