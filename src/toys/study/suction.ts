import { vec3 } from 'wgpu-matrix';
import type { Body } from '../../physics/body.ts';
import type { Material } from '../../physics/material.ts';
import type { Constraint } from '../../physics/world.ts';
import type { Piece } from '../../cutting/piece.ts';
import type { Hand } from '../hand.ts';
import { level } from './levelling.ts';

/** Among more pieces than this, one that stuck would be crushed by the rest. */
const MAX_PIECES = 2;
/**
 * As shares of a body's height: how far up its foot reaches, how far the floor flattens it, and how far a hand or
 * anything else can move it before it comes unstuck.
 */
const FOOT = { height: 0.38, sink: 0.06, pull: 0.55, push: 0.24 } as const;
/** The share of the way to its place that the lowest node is drawn in each substep. */
const HOLD = 0.3;
const SINK_SECONDS = 0.2;
/** The share of a stuck body's weight that is taken off it, or one soft enough to shudder would slump. */
const RELIEF = 0.4;
/** A body sticks when it moves along the floor more slowly than this, and a kick that is faster frees it. */
const STICKING_SPEED = 1.3;
const TOUCHING = 0.01;
/**
 * A whole fruit sticks only with its centre this nearly over where it touches, or it would stay at a slant. The limit
 * grows for each second that it is overdue to rest, since it would otherwise creep on toward its flat side.
 */
const BALANCED = { overhang: 0.1, growth: 0.16 } as const;

/** How far a body's centre is to one side of the nodes that are near the floor. */
function overhangOf({ positions, nodeCount, fit: { centre } }: Body): number {
  let x = 0,
    z = 0,
    total = 0;
  for (let at = 0; at < nodeCount * 4; at += 4) {
    const weight = Math.max(0.25 - positions[at + 1], 0);
    x += weight * (positions[at] - centre[0]);
    z += weight * (positions[at + 2] - centre[2]);
    total += weight;
  }
  return Math.sqrt(x * x + z * z) / total;
}

/** The underside of one body, held where it met the floor. */
class Foot {
  private readonly nodes: number[] = [];
  /** For each of those nodes: its place before the foot is flattened, and then its share of `HOLD`. */
  private readonly anchors: number[] = [];
  private readonly seat: Float64Array;
  readonly height: number;
  private seconds = 0;

  constructor(readonly body: Body) {
    const { fit, shape, nodeCount } = body;
    const posed = Array.from({ length: nodeCount }, (_, node) =>
      fit.pointToWorld(shape.nodes.subarray(node * 3, node * 3 + 3)),
    );
    const heights = posed.map(([, y]) => y);
    const lowest = Math.min(...heights);
    this.height = Math.max(...heights) - lowest;
    this.seat = fit.centre.slice();
    this.seat[1] -= lowest;
    for (const [node, [x, y, z]] of posed.entries()) {
      const nearness = 1 - (y - lowest) / (FOOT.height * this.height);
      if (nearness <= 0) continue;
      this.nodes.push(node * 4);
      this.anchors.push(x, y - lowest, z, HOLD * nearness ** 2);
    }
  }

  get isOverstretched(): boolean {
    const { seat } = this;
    const { centre } = this.body.fit;
    const squared = (centre[0] - seat[0]) ** 2 + Math.max(centre[1] - seat[1], 0) ** 2 + (centre[2] - seat[2]) ** 2;
    return squared > (FOOT.push * this.height) ** 2;
  }

  solve(gravity: number, seconds: number): void {
    const { nodes, anchors } = this;
    const { positions, nodeCount } = this.body;
    this.seconds += seconds;
    const sink = FOOT.sink * this.height * Math.min(this.seconds / SINK_SECONDS, 1);
    for (let at = 1; at < nodeCount * 4; at += 4) positions[at] += RELIEF * gravity * seconds * seconds;
    for (let each = 0; each < nodes.length; each++) {
      const at = nodes[each],
        share = anchors[each * 4 + 3];
      positions[at] += (anchors[each * 4] - positions[at]) * share;
      positions[at + 1] += (Math.max(anchors[each * 4 + 1] - sink, 0) - positions[at + 1]) * share;
      positions[at + 2] += (anchors[each * 4 + 2] - positions[at + 2]) * share;
    }
  }
}

/**
 * Sticks a round jelly, or its two halves, to the floor, as a wet one does. Loose, it would bounce and roll like a
 * ball. Stuck, it stretches when it is pulled, and shudders when it is let go. A long pull or a kick frees it.
 */
export class Suction implements Constraint {
  private readonly feet: (Foot | null)[] = Array.from({ length: MAX_PIECES }, () => null);
  private hand: Hand | null = null;
  private readonly grabbedAt = vec3.create();

  /** Nothing sticks anew while a hand holds it, or while `isHandled` is true. */
  constructor(
    private readonly pieces: readonly Piece[],
    private readonly isHandled: () => boolean,
  ) {}

  letGo(): void {
    this.feet.fill(null);
  }

  /** Call before each step with the hand, if there is one. */
  follow(hand: Hand | null): void {
    if (hand && hand !== this.hand) this.grabbedAt.set(hand.target);
    this.hand = hand;
  }

  /** It must come before any constraint that wakes bodies, or that would be taken for a kick. */
  prepare({ stepSeconds }: Material): void {
    const { pieces, feet } = this;
    if (pieces.length > MAX_PIECES) return this.letGo();
    for (let index = 0; index < MAX_PIECES; index++) {
      const body = pieces.at(index)?.body;
      if (feet[index]?.body !== body) feet[index] = null;
      if (body && !body.asleep) feet[index] = this.nextFoot(body, feet[index]);
    }
    const { body } = pieces[0];
    if (pieces.length === 1 && !feet[0] && !body.asleep) level(body, stepSeconds);
  }

  solve({ gravity, stepSeconds, substeps }: Material): void {
    for (let index = 0; index < MAX_PIECES; index++) {
      const foot = this.feet[index];
      if (foot && !foot.body.asleep) foot.solve(gravity, stepSeconds / substeps);
    }
  }

  private nextFoot(body: Body, foot: Foot | null): Foot | null {
    const { velocity } = body.fit;
    const isKicked = body.sleepDetector.secondsSinceWake === 0;
    if (isKicked) body.measure();
    const isFast = velocity[0] ** 2 + velocity[2] ** 2 > STICKING_SPEED ** 2 || velocity[1] > STICKING_SPEED / 2;
    const { hand } = this;
    const pull = hand?.piece.body === body ? vec3.distance(hand.target, this.grabbedAt) : 0;
    if (foot) return pull > FOOT.pull * foot.height || foot.isOverstretched || (isKicked && isFast) ? null : foot;
    if (body.box.min[1] > TOUCHING || isFast || hand?.piece.body === body || this.isHandled()) return null;
    const mostOverhang = BALANCED.overhang + BALANCED.growth * body.sleepDetector.overdueSeconds;
    return this.pieces.length > 1 || overhangOf(body) < mostOverhang ? new Foot(body) : null;
  }
}
