import { quat } from 'wgpu-matrix';
import { type Random, seededRandom } from '../../math/random.ts';
import type { Triple } from '../../math/space.ts';
import type { Material } from '../../physics/material.ts';
import type { Stroke } from '../../cutting/stroke.ts';
import type { Scene } from '../../render/scene.ts';
import { materialOf, paletteOf, type Specimen } from '../../specimens/specimen.ts';
import { JellyToy, type ToyParts } from '../jelly-toy.ts';
import { Cutter } from '../knife/cutter.ts';
import type { CutRejection } from '../knife/events.ts';
import type { Measurements, Toy, ToySettings } from '../toy.ts';
import type { StudyEvents } from './events.ts';
import type { CutPlan } from './cut-plan.ts';
import { nudge } from './nudge.ts';
import { PlaneDivider } from './plane-divider.ts';

export interface StudySettings extends ToySettings {
  readonly tool: 'hand' | 'knife';
  readonly variety: string;
  /** A colour in sRGB from 0 to 255. It overrides `variety` for a jelly that can be dyed. */
  readonly colour?: Triple | null;
  /** The two sliders, from 0 to 1. */
  readonly firmness: number;
  readonly damping: number;
  readonly showMesh: boolean;
}

export type StudyParts = ToyParts<StudyEvents>;

/**
 * Under reduced motion: the share of the drop height that is kept, and how far the damping moves toward its maximum.
 */
const GENTLE_DROP = 0.12;
const GENTLE_DAMPING = 0.45;

function materialFor(specimen: Specimen, { firmness, damping, reducedMotion }: StudySettings): Material {
  return materialOf(specimen, firmness, reducedMotion ? damping + (1 - damping) * GENTLE_DAMPING : damping);
}

/** The material study: one jelly on a table, a hand and a knife. */
export class Study extends JellyToy<StudyParts> implements Toy {
  stroke: Stroke | null = null;
  readonly cutter: Cutter;
  private readonly divider: PlaneDivider;
  private readonly scene: Scene;
  private random: Random;

  constructor(
    parts: StudyParts,
    private settings: StudySettings,
  ) {
    const { specimen } = parts;
    super(parts, specimen.framing, materialFor(specimen, settings));
    this.divider = new PlaneDivider(this.jelly, this.camera, specimen);
    this.cutter = new Cutter(this.jelly, this.camera, this.divider);
    this.random = seededRandom(settings.seed);
    const { pieces, bounds } = this.jelly;
    const { anatomy, scale, artwork } = specimen;
    this.scene = {
      camera: this.camera,
      pieces,
      upcoming: [],
      bounds,
      anatomy,
      scale,
      artwork,
      uniforms: this.cutter.knife.uniforms,
      palette: paletteOf(specimen, settings.variety, settings.colour),
      props: [this.cutter.knife.prop],
      showMesh: settings.showMesh,
    };
    this.dropWhole();
  }

  get simulating(): boolean {
    return !this.world.asleep || this.hand !== null || this.cutter.cut !== null;
  }

  get easing(): boolean {
    return this.camera.moving || this.cutter.knife.moving;
  }

  get isWorkUrgent(): boolean {
    return this.cutter.cut?.isMeshing ?? false;
  }

  get claimsTable(): boolean {
    return this.settings.tool === 'knife';
  }

  configure(settings: StudySettings): void {
    const before = this.settings;
    this.settings = settings;
    Object.assign(this.world.material, materialFor(this.parts.specimen, settings));
    this.scene.palette = paletteOf(this.parts.specimen, settings.variety, settings.colour);
    this.scene.showMesh = settings.showMesh;
    if (settings.firmness !== before.firmness) this.world.wakeAll();
    if (settings.seed !== before.seed) this.random = seededRandom(settings.seed);
    if (settings.tool !== before.tool) this.cancel();
  }

  reset(): void {
    this.cancel();
    this.cutter.clear();
    this.jelly.clear();
    this.random = seededRandom(this.settings.seed);
    this.steps = 0;
    this.camera.recentre();
    this.dropWhole();
    this.parts.emit('reset', null);
  }

  nudge(): void {
    const speed = this.parts.specimen.handling.nudge * (this.settings.reducedMotion ? 0.6 : 1);
    for (const { body } of this.jelly.pieces) nudge(body, speed, this.random);
  }

  /** Works out what a stroke would do, and changes nothing. */
  plan(stroke: Stroke): CutPlan | CutRejection {
    return this.cutter.isFull ? 'busy' : this.divider.plan(stroke);
  }

  cut(stroke: Stroke): boolean {
    const reason = this.cutter.submit(stroke);
    if (reason) this.parts.emit('cut-rejected', { reason });
    else this.letGo();
    return reason === null;
  }

  step(): void {
    const wasSimulating = this.simulating;
    const swaps = this.cutter.step();
    this.stepWorld();
    // Events come last, because a listener may give any command, a reset included.
    if (swaps) this.parts.emit('cut', this.cutter.eventFor(swaps));
    if (wasSimulating && !this.simulating) this.parts.emit('settle', null);
  }

  ease(seconds: number): void {
    // The view holds still under a gesture, or the jelly would slide away from the pointer.
    this.camera.ease(seconds, this.hand || this.stroke ? null : this.jelly.bounds);
    this.cutter.knife.ease(seconds, this.settings.tool === 'knife', this.cutter.cut !== null);
  }

  work(): boolean {
    // The JIT warm-up runs while the first stroke is drawn.
    return this.cutter.work(this.stroke !== null);
  }

  describe(between: number): Scene {
    this.jelly.pose(between);
    this.cutter.pose(between);
    this.scene.upcoming = this.cutter.upcoming;
    return this.scene;
  }

  press(x: number, y: number, tolerance: number): boolean {
    this.cancel();
    if (this.settings.tool === 'knife') {
      this.stroke = { x1: x, y1: y, x2: x, y2: y };
      this.move(x, y);
      return true;
    }
    const touch = this.jelly.touch(x, y, tolerance);
    if (!touch || this.cutter.cut?.involves(touch.piece)) return false;
    this.takeHold(touch, x, y, this.parts.specimen.handling.grip);
    return true;
  }

  move(x: number, y: number): void {
    if (this.stroke) {
      this.stroke.x2 = x;
      this.stroke.y2 = y;
    }
    this.hand?.move(x, y);
    this.cutter.knife.aim(x, y, this.stroke);
  }

  release(): void {
    const { stroke } = this;
    this.cancel();
    if (stroke && this.isCutAttempt(stroke)) this.cut(stroke);
  }

  cancel(): void {
    this.stroke = null;
    this.cutter.knife.endStroke();
    this.letGo();
  }

  measure(): Measurements {
    return { ...this.jelly.weigh(this.parts.specimen), time: this.time };
  }

  private dropWhole(): void {
    const { specimen, geometries } = this.parts;
    const share = this.settings.reducedMotion ? GENTLE_DROP : 1;
    // The jelly falls slightly tilted, so that it lands on one end and a wave runs through it.
    // The parts of a word keep their places, and land in a ripple from left to right.
    const lean = specimen.keepsLayout ? (0.35 * share) / specimen.scale ** 2 : share,
      { halfWidth } = specimen.framing;
    const rotation = quat.fromEuler(0.07 * lean, specimen.yaw, -0.13 * lean, 'yxz');
    for (const geometry of geometries) {
      const { standingHeight, centre } = geometry.shape,
        [x, , z] = specimen.keepsLayout ? centre : [0, 0, 0];
      this.jelly
        .add(geometry)
        .body.place([x, standingHeight + specimen.dropHeight * share * (1 + (0.5 * x) / halfWidth), z], rotation);
    }
    this.jelly.updateBounds();
  }
}
