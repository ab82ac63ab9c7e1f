import { quat, vec3 } from 'wgpu-matrix';
import { seededRandom } from '../../math/random.ts';
import { clamp, mix } from '../../math/scalar.ts';
import { BoundaryWalls } from '../../physics/boundary-walls.ts';
import { type Material, STEP_SECONDS } from '../../physics/material.ts';
import type { Shard } from '../../cutting/fracture.ts';
import type { Speaker } from '../../audio/sound.ts';
import type { Scene } from '../../render/scene.ts';
import { materialOf, paletteOf } from '../../specimens/specimen.ts';
import { JellyToy, type ToyParts } from '../jelly-toy.ts';
import type { Measurements, Toy, ToySettings } from '../toy.ts';
import type { PressEvents } from './events.ts';
import { burst } from './burst.ts';
import { BREAKING_SQUASH, BurstPlan } from './burst-plan.ts';
import {
  FRAMING,
  GENTLE,
  PIECE_GRIP,
  UNDER_PRESSURE,
  WET_FRICTION,
  WET_PRESSURE,
  WHOLE_GRIP,
  YIELDED_STIFFNESS,
} from './feel.ts';
import type { FittedSpecimen } from './fitting.ts';
import { HOME, Machine, type MachineSetup } from './machine.ts';
import { BedAdhesion } from './bed-adhesion.ts';
import { Soundtrack } from './soundtrack.ts';
import { fenceBed, fitWalls, WALL_COUNT } from './stage-walls.ts';

export interface PressParts extends ToyParts<PressEvents>, FittedSpecimen {
  /** The machine's setup. By default it faces the viewer, and its gauge is scaled to the jelly's area and stiffness. */
  readonly setup?: MachineSetup;
  /** The jelly's name, for the burst's event. */
  readonly fruit: string;
  readonly speaker: Speaker;
}

export interface PressMeasurements extends Measurements {
  phase: 'ready' | 'pressing' | 'play';
  /** What the gauge shows, in bar. */
  pressure: number;
  /** The share of its height that the whole jelly has lost under the platen. */
  squash: number;
}

/** What the dial, the commentary and the verdict show. */
export interface PressDisplay {
  readonly pressure: number;
  readonly squash: number;
  readonly isPressing: boolean;
  /** The burst event's detail, or null until the jelly bursts. */
  readonly burst: PressEvents['burst'] | null;
  readonly showsVerdict: boolean;
}

export const IDLE_DISPLAY: PressDisplay = {
  pressure: 0,
  squash: 0,
  isPressing: false,
  burst: null,
  showsVerdict: false,
};

const DROP_HEIGHT = 0.3;
const VERDICT_STEPS = 2.5 / STEP_SECONDS;
/**
 * The gauge's reading, in bar, when the stress on a jelly equals its stiffness. It keeps any jelly's burst on the dial.
 */
const BAR_PER_STRAIN = 3400;

function setupFor({ geometries, height }: FittedSpecimen, { shapeStiffness }: Material): MachineSetup {
  const area = geometries.reduce((sum, { volume }) => sum + volume, 0) / height;
  return { frameYaw: 0, barPerLoad: BAR_PER_STRAIN / (Math.max(area, 1) * shapeStiffness) };
}

/** The hydraulic press: one jelly that bursts under the platen, and then its pieces to play with. */
export class Press extends JellyToy<PressParts> implements Toy {
  readonly stroke = null;
  readonly claimsTable = false;
  readonly machine: Machine;
  private readonly soundtrack: Soundtrack;
  private readonly fence: BoundaryWalls;
  private readonly scene: Scene;
  private burstPlan!: BurstPlan;
  /** The jelly's material while nothing presses on it. */
  private readonly unloaded: Readonly<Material>;
  /** The constraints that keep each part on the bed. Empty once the jelly has burst. */
  private adhesions: BedAdhesion[] = [];
  private burstDetail: PressEvents['burst'] | null = null;
  private verdictStepsLeft = 0;
  /** The view as of the last `ease`, for detecting a change that moves the walls. */
  private readonly lastView = { aspect: 0.5, yaw: 0.5, pitch: 0.5 };

  constructor(
    parts: PressParts,
    private settings: ToySettings,
  ) {
    super(parts, FRAMING, { ...materialOf(parts.specimen, 0.5, 0.5), ...UNDER_PRESSURE }, settings);
    const { camera, world } = this;
    const { pieces, bounds } = this.jelly;
    const { specimen, restTransform, setup = setupFor(parts, world.material) } = parts;
    this.unloaded = { ...world.material };
    this.fence = new BoundaryWalls(world.bodies, WALL_COUNT);
    fenceBed(this.fence, setup.frameYaw);
    this.machine = new Machine(world, setup, parts.height);
    this.soundtrack = new Soundtrack(parts.speaker, camera);
    this.scene = {
      camera,
      pieces,
      upcoming: [],
      bounds,
      anatomy: specimen.anatomy,
      scale: 1,
      palette: paletteOf(specimen),
      artwork: specimen.artwork,
      restTransform,
      uniforms: this.machine.uniforms,
      props: this.machine.props,
      showMesh: false,
    };
    this.startRound();
  }

  get simulating(): boolean {
    return !this.world.asleep || this.hand !== null || this.machine.running || this.verdictStepsLeft > 0;
  }

  get easing(): boolean {
    return this.camera.moving;
  }

  get phase(): PressMeasurements['phase'] {
    if (!this.isWhole) return 'play';
    return this.machine.valve === 'down' || this.machine.gap < HOME ? 'pressing' : 'ready';
  }

  get squash(): number {
    return Math.max(0, 1 - this.machine.gap / this.parts.height);
  }

  get display(): PressDisplay {
    const { squash, burstDetail } = this;
    const { pressure, valve } = this.machine;
    return {
      pressure,
      squash,
      isPressing: valve === 'down',
      burst: burstDetail,
      showsVerdict: this.verdictStepsLeft > 0,
    };
  }

  configure(settings: ToySettings): void {
    const isReseeded = settings.seed !== this.settings.seed;
    this.settings = settings;
    this.applyCommon(settings);
    if (isReseeded && this.phase === 'ready') this.planBurst();
  }

  reset(): void {
    this.letGo();
    this.startRound();
    this.parts.emit('reset', null);
  }

  lower(): void {
    this.machine.valve = 'down';
  }

  stop(): void {
    if (this.machine.valve === 'down') this.machine.valve = 'shut';
  }

  raise(): void {
    if (this.machine.valve !== 'recoil') this.machine.valve = this.machine.gap < HOME ? 'up' : 'shut';
  }

  step(): void {
    const { machine, world } = this;
    const { shards, squash } = this.burstPlan;
    const wasSimulating = this.simulating;
    const breakingGap = this.parts.height * (1 - squash);
    // If the plan is late, the platen waits at the height where the jelly will burst.
    const bursts = this.isWhole && shards !== null && machine.valve === 'down' && machine.gap <= breakingGap;
    if (this.verdictStepsLeft > 0) this.verdictStepsLeft--;
    const burstDetail = bursts ? this.burst(shards) : null;
    machine.drive(this.isWhole ? breakingGap : 0);
    this.adaptToPressure();
    fitWalls(this.fence, this.camera);
    this.stepWorld();
    machine.readGauge();
    this.soundtrack.update(machine, world.bodies);
    // Events come last, because a listener may give any command, a reset included.
    if (burstDetail) {
      this.letGo();
      this.parts.emit('burst', { ...burstDetail });
    }
    if (wasSimulating && !this.simulating) this.parts.emit('settle', null);
  }

  ease(seconds: number): void {
    const { camera, lastView } = this;
    camera.ease(seconds, null);
    // A stage that changes shape or turns may have left pieces outside its walls.
    const aspect = camera.free.width / camera.free.height;
    if (aspect === lastView.aspect && camera.yaw === lastView.yaw && camera.pitch === lastView.pitch) return;
    if (!this.isWhole) this.world.wakeAll();
    lastView.aspect = aspect;
    lastView.yaw = camera.yaw;
    lastView.pitch = camera.pitch;
  }

  work(): boolean {
    if (this.burstPlan.shards) return false;
    const shards = this.burstPlan.plan();
    if (shards) this.scene.upcoming = shards.flat().map(({ geometry }) => geometry);
    return true;
  }

  describe(between: number): Scene {
    this.jelly.pose(between);
    this.machine.pose(between);
    return this.scene;
  }

  press(x: number, y: number, tolerance: number): boolean {
    this.letGo();
    const touch = this.jelly.touch(x, y, tolerance);
    if (!touch) return false;
    this.soundtrack.grab(touch.piece.body);
    this.takeHold(touch, x, y, this.isWhole ? WHOLE_GRIP : PIECE_GRIP);
    return true;
  }

  move(x: number, y: number): void {
    this.hand?.move(x, y);
  }

  release(): void {
    if (!this.isWhole) this.hand?.fling();
    this.letGo();
  }

  toss(right: number, down: number): void {
    if (!this.isWhole) this.hand?.toss(right, down);
    this.letGo();
  }

  cancel(): void {
    this.letGo();
  }

  measure(): PressMeasurements {
    const { specimen, restTransform } = this.parts;
    // A shrunken jelly weighs what it would at its own size.
    const units = { ...specimen, centimetresPerUnit: specimen.centimetresPerUnit * restTransform.scale };
    return {
      ...this.jelly.weigh(units),
      time: this.time,
      phase: this.phase,
      pressure: this.machine.pressure,
      squash: this.squash,
    };
  }

  private get isWhole(): boolean {
    return this.adhesions.length > 0;
  }

  private get motionScale(): number {
    return this.settings.reducedMotion ? GENTLE.motionScale : 1;
  }

  private startRound(): void {
    const { jelly, world } = this;
    const { specimen, geometries } = this.parts;
    jelly.clear();
    this.machine.reset();
    this.soundtrack.reset();
    this.shiver.stop();
    this.steps = this.verdictStepsLeft = world.contactPause = 0;
    this.burstDetail = null;
    const rotation = quat.fromEuler(0, specimen.yaw, 0, 'yxz');
    this.adhesions = geometries.map((geometry): BedAdhesion => {
      const { body } = jelly.add(geometry);
      const { centre, standingHeight } = geometry.shape;
      const [x, , z] = specimen.keepsLayout ? vec3.transformQuat([...centre], rotation) : [0, 0, 0];
      body.place([x, standingHeight + DROP_HEIGHT * this.motionScale, z], rotation);
      return new BedAdhesion(body);
    });
    jelly.updateBounds();
    world.constraints.splice(0, Infinity, ...this.adhesions);
    this.planBurst();
  }

  private planBurst(): void {
    this.burstPlan = new BurstPlan(this.parts.geometries, seededRandom(this.settings.seed));
    this.scene.upcoming = [];
  }

  private adaptToPressure(): void {
    const { unloaded } = this;
    const { material } = this.world;
    const wetness = clamp(this.machine.pressure / WET_PRESSURE, 0, 1);
    material.staticFriction = mix(unloaded.staticFriction, WET_FRICTION, wetness);
    material.kineticFriction = mix(unloaded.kineticFriction, WET_FRICTION, wetness);
    material.shapeStiffness =
      unloaded.shapeStiffness * mix(1, YIELDED_STIFFNESS, wetness * Math.min(this.squash / BREAKING_SQUASH[1], 1));
    material.shapeTolerance = this.machine.pressure > 0 ? Infinity : unloaded.shapeTolerance;
    material.wobbleDamping = this.settings.reducedMotion ? GENTLE.wobbleDamping : unloaded.wobbleDamping;
    for (let index = 0; index < this.adhesions.length; index++) this.adhesions[index].hold = 1 - wetness;
  }

  private burst(shards: readonly Shard[][]): PressEvents['burst'] {
    this.burstDetail = {
      fruit: this.parts.fruit,
      pressure: this.machine.pressure,
      squash: this.squash,
      pieces: shards.flat().length,
    };
    this.verdictStepsLeft = VERDICT_STEPS;
    // Drop the adhesions and any grab, since their bodies are about to be removed.
    this.world.constraints.splice(0, Infinity, this.fence);
    this.adhesions = [];
    this.scene.upcoming = [];
    for (const [index, whole] of [...this.jelly.pieces].entries())
      burst(this.jelly, whole, shards[index], this.motionScale, this.burstPlan.random);
    this.machine.valve = 'recoil';
    this.soundtrack.burst();
    return this.burstDetail;
  }
}
