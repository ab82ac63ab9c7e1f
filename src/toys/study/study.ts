import { quat } from 'wgpu-matrix';
import { finish, type Job } from '../../math/job.ts';
import { type Random, seededRandom } from '../../math/random.ts';
import { mixLog } from '../../math/scalar.ts';
import type { Triple } from '../../math/space.ts';
import { type Material, STEP_SECONDS } from '../../physics/material.ts';
import type { PieceGeometry } from '../../cutting/piece-geometry.ts';
import type { Stroke } from '../../cutting/stroke.ts';
import type { Palette, Scene } from '../../render/scene.ts';
import { paletteOf } from '../../specimens/custom/index.ts';
import type { Traits } from '../../specimens/specimen.ts';
import { JellyToy, type ToyParts } from '../jelly-toy.ts';
import type { CutRejection } from '../knife/events.ts';
import type { Measurements, Toy, ToySettings } from '../toy.ts';
import type { StudyEvents } from './events.ts';
import { type CutPlan, planCut } from './cut-plan.ts';
import { Cut } from './cut.ts';
import { HoveringKnife } from '../hovering-knife.ts';
import { nudge } from './nudge.ts';
import { rehearse } from './rehearsal.ts';

export interface StudySettings extends ToySettings {
  readonly tool: 'hand' | 'knife';
  readonly variety: string;
  /** In sRGB. For a custom jelly, it replaces every other colour. */
  readonly colour?: Triple | null;
  /** From 0 to 1. */
  readonly firmness: number;
  readonly damping: number;
  readonly showMesh: boolean;
}

export interface StudyParts extends ToyParts<StudyEvents, readonly PieceGeometry[]> {
  readonly specimen: Traits;
}

/**
 * Under reduced motion: the share of the drop that is kept, and the share of the damping slider's remainder that is
 * added.
 */
const GENTLE_DROP = 0.12;
const GENTLE_DAMPING = 0.45;

const NONE: Scene['upcoming'] = [];

function materialFor({ feel }: Traits, { firmness, damping, reducedMotion }: StudySettings): Material {
  const syrup = reducedMotion ? damping + (1 - damping) * GENTLE_DAMPING : damping;
  return {
    ...feel,
    stepSeconds: STEP_SECONDS,
    shapeStiffness: mixLog(...feel.shapeStiffness, firmness),
    bulkModulus: mixLog(...feel.bulkModulus, firmness),
    edgeDamping: mixLog(...feel.edgeDamping, syrup),
    wobbleDamping: mixLog(...feel.wobbleDamping, syrup),
  };
}

const paletteFor = ({ varieties, artwork }: Traits, { variety, colour }: StudySettings): Palette =>
  artwork && colour ? paletteOf(colour, false) : (varieties[variety] ?? Object.values(varieties)[0]);

/** The material study: one jelly on a table, a hand and a knife. */
export class Study extends JellyToy<StudyParts> implements Toy {
  stroke: Stroke | null = null;
  private readonly knife: HoveringKnife;
  private readonly scene: Scene;
  private cutting: Cut | null = null;
  /** Runs while the first stroke is drawn. */
  private rehearsal: Job<void> | undefined;
  private random: Random;

  constructor(
    parts: StudyParts,
    private settings: StudySettings,
  ) {
    const { specimen, anatomy } = parts;
    super(parts, specimen.framing, materialFor(specimen, settings));
    this.knife = new HoveringKnife(this.camera, this.jelly, specimen.scale);
    this.random = seededRandom(settings.seed);
    const { pieces, bounds } = this.jelly,
      { scale, artwork, extras } = specimen;
    this.scene = {
      camera: this.camera,
      pieces,
      upcoming: [],
      bounds,
      anatomy,
      scale,
      artwork,
      extras,
      sheen: 2,
      palette: paletteFor(specimen, settings),
      props: [this.knife.prop],
      showMesh: settings.showMesh,
    };
    this.dropWhole();
  }

  get simulating(): boolean {
    return !this.world.asleep || this.hand !== null || this.cutting !== null;
  }

  get easing(): boolean {
    return this.camera.moving || this.knife.moving;
  }

  get claimsTable(): boolean {
    return this.settings.tool === 'knife';
  }

  configure(settings: StudySettings): void {
    const before = this.settings;
    this.settings = settings;
    Object.assign(this.world.material, materialFor(this.parts.specimen, settings));
    this.scene.palette = paletteFor(this.parts.specimen, settings);
    this.scene.showMesh = settings.showMesh;
    if (settings.firmness !== before.firmness) this.world.wakeAll();
    if (settings.seed !== before.seed) this.random = seededRandom(settings.seed);
    if (settings.tool !== before.tool) this.cancel();
  }

  reset(): void {
    this.cancel();
    this.endCut();
    this.jelly.clear();
    this.random = seededRandom(this.settings.seed);
    this.steps = 0;
    this.camera.recentre();
    this.dropWhole();
    this.parts.emit('reset', null);
  }

  nudge(): void {
    const speed = this.parts.specimen.feel.nudge * (this.settings.reducedMotion ? 0.6 : 1);
    for (const { body } of this.jelly.pieces) nudge(body, speed, this.random);
  }

  plan(stroke: Stroke): CutPlan | CutRejection {
    return this.cutting
      ? 'busy'
      : finish(planCut(stroke, this.camera, this.jelly.pieces, this.parts.specimen.maxPieces));
  }

  cut(stroke: Stroke): boolean {
    const plan = this.plan(stroke);
    if (typeof plan === 'string') {
      this.parts.emit('cut-rejected', { reason: plan });
      return false;
    }
    this.knife.enterAbove(plan.line);
    this.cutting = new Cut(this.jelly, plan, this.knife.pose, this.parts.specimen, this.camera.forward);
    this.letGo();
    return true;
  }

  step(): void {
    const wasSimulating = this.simulating;
    const change = this.cutting?.step();
    this.stepWorld();
    if (this.cutting?.finished) this.endCut();
    // Events come last, because a listener may give any command, a reset included.
    if (change) this.parts.emit('cut', change);
    if (wasSimulating && !this.simulating) this.parts.emit('settle', null);
  }

  ease(seconds: number): void {
    // The view holds still under a gesture, or the jelly would slide away from the pointer.
    this.camera.ease(seconds, this.hand || this.stroke ? null : this.jelly.bounds);
    this.knife.ease(seconds, this.settings.tool === 'knife', this.cutting !== null);
  }

  work(): boolean {
    return this.cutting
      ? this.cutting.work()
      : this.stroke !== null && !(this.rehearsal ??= rehearse(this.camera, this.jelly.pieces)).next().done;
  }

  describe(between: number): Scene {
    this.jelly.pose(between);
    this.cutting?.show(between, this.knife.pose);
    this.knife.place();
    this.scene.upcoming = this.cutting?.upcoming ?? NONE;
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
    if (!touch || this.cutting?.involves(touch.piece)) return false;
    this.takeHold(touch, x, y, this.parts.specimen.feel.grip);
    return true;
  }

  move(x: number, y: number): void {
    if (this.stroke) {
      this.stroke.x2 = x;
      this.stroke.y2 = y;
    }
    this.hand?.move(x, y);
    this.knife.aim(x, y, this.stroke);
  }

  release(): void {
    const { stroke } = this;
    this.cancel();
    if (stroke && this.isMeant(stroke)) this.cut(stroke);
  }

  cancel(): void {
    this.stroke = null;
    this.knife.endStroke();
    this.letGo();
  }

  measure(): Measurements {
    return { ...this.jelly.weigh(this.parts.specimen), time: this.time };
  }

  private dropWhole(): void {
    const { specimen, whole } = this.parts;
    const share = this.settings.reducedMotion ? GENTLE_DROP : 1;
    // It falls a little askew, so that it lands on one end and a wave runs through it.
    // The parts of a word keep their places, and land in a ripple from left to right.
    const lean = specimen.artwork ? (0.35 * share) / specimen.scale ** 2 : share,
      { halfWidth } = specimen.framing;
    const rotation = quat.fromEuler(0.07 * lean, specimen.yaw, -0.13 * lean, 'yxz');
    for (const geometry of whole) {
      const { standingHeight, centre } = geometry.shape,
        [x, , z] = specimen.artwork ? centre : [0, 0, 0];
      this.jelly
        .add(geometry)
        .body.place([x, standingHeight + specimen.dropHeight * share * (1 + (0.5 * x) / halfWidth), z], rotation);
    }
    this.jelly.updateBounds();
  }

  private endCut(): void {
    this.cutting?.show(1, this.knife.pose);
    this.cutting?.end();
    this.cutting = null;
  }
}
