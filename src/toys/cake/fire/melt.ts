import type { Embedding } from '../../../geometry/skinning/tet-locator.ts';
import { tetVolume } from '../../../geometry/lattices/tet-mesh.ts';
import { RestShapeWriter } from '../../../physics/rest-shape-writer.ts';
import type { Piece } from '../../../cutting/piece.ts';
import { STEP } from '../feel.ts';

/** Heat moves slowly, so it is stepped once in this many steps. */
export const HEAT_STEPS = 4;
const SECONDS = HEAT_STEPS * STEP;
/** Rates per second: of heat diffusion along an edge, and of heat loss to the air. */
const DIFFUSION = 0.035;
const COOLING = 0.22;
/** Once the peak temperature is below this, the whole piece is set to 0 and stops being stepped. */
const COLD = 0.02;
/** The temperature above which the jelly flows. Temperatures run from 0 to 1. */
const MELTING_POINT = 0.35;
/** At temperature 1: how fast a node sinks, in units per second, and the share of its stiffness that it loses. */
const FLOW = 0.2;
const SOFTENING = 0.6;
/** Jelly that has barely melted still flows as if it were this hot, or it would creep for minutes and never sleep. */
const MIN_HEAT = 0.05;
/** No point sinks further than this, or than this share of its height, so the cake can never melt away. */
const MAX_SAG = 0.36;
const MAX_SAG_SHARE = 0.3;
/** For each unit that a node sinks, it moves outward by this share of its horizontal offset from the centre. */
const SPREAD = 0.25;
/** Melting never shrinks a tet's rest shape below this share of its original volume. */
const MIN_VOLUME_SHARE = 0.5;
/** The share of the deepest sag that `ShapeRecovery` is told to allow for. Its own tolerance covers the rest. */
const SAG_ALLOWANCE = 0.5;
/** A node's tets are rewritten once its temperature has changed by this much. */
const REWRITE_THRESHOLD = 0.05;

/** A flame's effect on the jelly. */
export interface HeatSource {
  readonly point: Float32Array;
  radius: number;
  /** The heating rate at `point`, in temperature per second. */
  power: number;
}

/** One piece's temperature field, and the plastic deformation that melting has left in its rest shape. */
export class Melt {
  /** The highest temperature of any node. */
  peak = 0;
  /** The highest temperature among the nodes that the last `warm` heated. */
  hottestWarmed = 0;
  private isHeated = false;
  /** Each node's temperature, at a stride of four floats, which is the renderer's layout. */
  private readonly warmth: Float32Array;
  /** The nodes' rest positions after melting. */
  private readonly meltedRest: Float32Array;
  private readonly before: Float32Array;
  /** Each node's temperature when its stiffness was last written. */
  private readonly writtenWarmth: Float32Array;
  private readonly stiffness: Float32Array;
  private readonly changed: Uint8Array;
  private readonly restShapeWriter: RestShapeWriter;

  constructor(
    private readonly piece: Piece,
    private readonly coldStiffness: Float32Array,
  ) {
    const { nodeCount, shape, batches } = piece.body;
    this.warmth = piece.warmth = new Float32Array(nodeCount * 4);
    this.meltedRest = shape.nodes.slice();
    this.before = shape.nodes.slice();
    this.writtenWarmth = new Float32Array(nodeCount);
    this.stiffness = coldStiffness.slice();
    this.changed = new Uint8Array(nodeCount);
    this.restShapeWriter = new RestShapeWriter(batches, shape.masses, this.meltedRest, this.stiffness);
  }

  inherit(parent: Melt, { nodes, weights }: Embedding): void {
    const { warmth, meltedRest, changed } = this;
    const parentRest = parent.piece.body.shape.nodes;
    for (let corner = 0; corner < nodes.length; corner++) {
      const node = corner >> 2,
        from = nodes[corner];
      warmth[node * 4] += weights[corner] * parent.warmth[from * 4];
      for (let axis = 0; axis < 3; axis++) {
        const sag = parent.meltedRest[from * 3 + axis] - parentRest[from * 3 + axis];
        meltedRest[node * 3 + axis] += weights[corner] * sag;
        if (sag !== 0) changed[node] = 1;
      }
    }
    this.peak = parent.peak;
    this.rewriteTets();
  }

  /** Heats the nodes near a source. Call it before `step`, once every `HEAT_STEPS`. */
  warm({ point, radius, power }: HeatSource): void {
    const { warmth } = this;
    const { positions } = this.piece.body;
    this.hottestWarmed = 0;
    for (let at = 0; at < warmth.length; at += 4) {
      const near =
        1 -
        ((positions[at] - point[0]) ** 2 + (positions[at + 1] - point[1]) ** 2 + (positions[at + 2] - point[2]) ** 2) /
          (radius * radius);
      if (near <= 0) continue;
      warmth[at] += (1 - warmth[at]) * near * near * power * SECONDS;
      this.hottestWarmed = Math.max(this.hottestWarmed, warmth[at]);
      this.isHeated = true;
    }
  }

  step(): void {
    if (this.peak === 0 && !this.isHeated) return;
    const { warmth, writtenWarmth, changed, piece } = this;
    const { edges } = piece.body.shape;
    for (let at = 0; at < edges.length; at += 2) {
      const flow = (warmth[edges[at] * 4] - warmth[edges[at + 1] * 4]) * DIFFUSION * SECONDS;
      warmth[edges[at] * 4] -= flow;
      warmth[edges[at + 1] * 4] += flow;
    }
    let peak = 0;
    for (let node = 0; node < writtenWarmth.length; node++)
      peak = Math.max(peak, (warmth[node * 4] *= 1 - COOLING * SECONDS));
    if (peak < COLD && !this.isHeated) warmth.fill((peak = 0));
    this.peak = peak;
    this.isHeated = false;
    piece.warmthRevision++;
    changed.fill(0);
    if (peak > MELTING_POINT && this.flow()) piece.body.wake();
    for (let node = 0; node < writtenWarmth.length; node++)
      if (Math.abs(warmth[node * 4] - writtenWarmth[node]) > (peak === 0 ? 0 : REWRITE_THRESHOLD)) changed[node] = 1;
    this.rewriteTets();
  }

  /**
   * Sinks the rest positions of hot nodes. The tets keep their volumes, so the displaced jelly bulges out. Returns
   * false if nothing moved.
   */
  private flow(): boolean {
    const { warmth, meltedRest, before, changed } = this;
    const { positions } = this.piece.body;
    const { matrix } = this.piece.body.fit;
    const { nodes, tets, centre } = this.piece.body.shape;
    before.set(meltedRest);
    for (let node = 0; node < changed.length; node++) {
      const at = node * 3,
        heat = (warmth[node * 4] - MELTING_POINT) / (1 - MELTING_POINT);
      const sunk = this.sagAt(at);
      // Cooler jelly stops sooner, which leaves a rounded hollow and not a pit.
      const room = Math.min(MAX_SAG, MAX_SAG_SHARE * positions[node * 4 + 1]) * Math.min(1, 0.2 + 1.6 * heat) - sunk;
      if (heat <= 0 || room < 0.004) continue;
      const distance = Math.min(room, FLOW * Math.max(heat, MIN_HEAT) * SECONDS);
      for (let axis = 0; axis < 3; axis++)
        meltedRest[at + axis] +=
          distance * ((axis === 1 ? 0 : SPREAD * (nodes[at + axis] - centre[axis])) - matrix[3 + axis]);
      changed[node] = 1;
    }
    for (let tet = 0; tet < tets.length; tet += 4) {
      if (!(changed[tets[tet]] | changed[tets[tet + 1]] | changed[tets[tet + 2]] | changed[tets[tet + 3]])) continue;
      if (tetVolume(meltedRest, 3, tets, tet) >= MIN_VOLUME_SHARE * tetVolume(nodes, 3, tets, tet)) continue;
      for (let corner = tet; corner < tet + 4; corner++) {
        for (let at = tets[corner] * 3; at < tets[corner] * 3 + 3; at++) meltedRest[at] = before[at];
        changed[tets[corner]] = 0;
      }
    }
    return changed.includes(1);
  }

  private rewriteTets(): void {
    const { warmth, writtenWarmth, changed, stiffness, restShapeWriter } = this;
    if (!changed.includes(1)) return;
    for (let node = 0; node < changed.length; node++) {
      if (changed[node])
        stiffness[node] =
          this.coldStiffness[node] * (1 - SOFTENING * Math.min((writtenWarmth[node] = warmth[node * 4]), 1));
    }
    for (let slot = 0; slot < restShapeWriter.slotCount; slot++) restShapeWriter.recast(slot, changed);
    let deepest = 0;
    for (let at = 0; at < this.meltedRest.length; at += 3) deepest = Math.max(deepest, this.sagAt(at));
    this.piece.body.recovery.plasticDeviation = SAG_ALLOWANCE * deepest;
  }

  /** How far melting has moved a node's rest position. `at` is the node's index × 3. */
  private sagAt(at: number): number {
    const { meltedRest } = this;
    const { nodes } = this.piece.body.shape;
    return Math.sqrt(
      (meltedRest[at] - nodes[at]) ** 2 +
        (meltedRest[at + 1] - nodes[at + 1]) ** 2 +
        (meltedRest[at + 2] - nodes[at + 2]) ** 2,
    );
  }
}
