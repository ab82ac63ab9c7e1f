import { quat } from 'wgpu-matrix';
import { clamp, mix } from '../../math/scalar.ts';
import { BoundaryWalls } from '../../physics/boundary-walls.ts';
import { STEP_SECONDS } from '../../physics/material.ts';
import type { Shard } from '../../cutting/fracture.ts';
import type { Speaker } from '../../audio/sound.ts';
import type { Scene } from '../../render/scene.ts';
import type { Gummy } from '../../specimens/gummy.ts';
import { JellyToy, type ToyParts } from '../jelly-toy.ts';
import type { Measurements, Toy, ToySettings } from '../toy.ts';
import type { PressEvents } from './events.ts';
import { burst } from './burst.ts';
import { BREAKING_SQUASH, BurstPlan } from './burst-plan.ts';
import {
  FRAMING,
  GENTLE,
  MATERIAL,
  PIECE_GRIP,
  SHEEN,
  UNITS,
  WET_FRICTION,
  WET_PRESSURE,
  WHOLE_GRIP,
  YIELDED_STIFFNESS,
} from './feel.ts';
import { HOME, Machine } from './machine.ts';
import { BedAdhesion } from './bed-adhesion.ts';
import { Soundtrack } from './soundtrack.ts';
import { fenceBed, fitWalls, WALL_COUNT } from './stage-walls.ts';

export interface PressParts extends ToyParts<PressEvents> {
  readonly gummy: Gummy;
  /** The gummy's name, for the burst's event. */
  readonly fruit: string;
  readonly speaker: Speaker;
}

export interface PressMeasurements extends Measurements {
  phase: 'ready' | 'pressing' | 'play';
  /** In bar. */
  pressure: number;
  /** The share of the whole jelly's height that the platen has taken. */
  squash: number;
}

/** What the dial, the commentary and the verdict show. */
export interface PressDisplay {
  readonly pressure: number;
  readonly squash: number;
  readonly isPressing: boolean;
  /** How the jelly gave up, once it has. */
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

/** The hydraulic press: one gummy that bursts under the platen, and then its pieces to play with. */
export class Press extends JellyToy<PressParts> implements Toy {
  readonly stroke = null;
  readonly claimsTable = false;
  readonly machine: Machine;
  private readonly soundtrack: Soundtrack;
  private readonly fence: BoundaryWalls;
  private readonly scene: Scene;
  private burstPlan!: BurstPlan;
  /** Null once the jelly has burst. */
  private adhesion: BedAdhesion | null = null;
  private ending: PressEvents['burst'] | null = null;
  private verdictStepsLeft = 0;
  /** The view that the pieces last came to rest in. */
  private readonly framed = { aspect: 0.5, yaw: 0.5, pitch: 0.5 };

  constructor(
    parts: PressParts,
    private settings: ToySettings,
  ) {
    super(parts, FRAMING, { ...MATERIAL });
    const {
      camera,
      world,
      jelly: { pieces, bounds },
    } = this;
    this.fence = new BoundaryWalls(world.bodies, WALL_COUNT);
    fenceBed(this.fence, parts.gummy.frameYaw);
    this.machine = new Machine(world, parts.gummy);
    this.soundtrack = new Soundtrack(parts.speaker, camera);
    this.scene = {
      camera,
      pieces,
      upcoming: [],
      bounds,
      anatomy: parts.anatomy,
      scale: 1,
      sheen: SHEEN,
      palette: parts.gummy.palette,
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
    if (!this.adhesion) return 'play';
    return this.machine.valve === 'down' || this.machine.gap < HOME ? 'pressing' : 'ready';
  }

  get squash(): number {
    return Math.max(0, 1 - this.machine.gap / this.parts.gummy.height);
  }

  get display(): PressDisplay {
    const {
      machine: { pressure, valve },
      squash,
      ending,
    } = this;
    return { pressure, squash, isPressing: valve === 'down', burst: ending, showsVerdict: this.verdictStepsLeft > 0 };
  }

  configure(settings: ToySettings): void {
    const isReseeded = settings.seed !== this.settings.seed;
    this.settings = settings;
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
    const {
      machine,
      adhesion,
      burstPlan: { shards, squash },
      world,
    } = this;
    const wasSimulating = this.simulating;
    const breakingGap = this.parts.gummy.height * (1 - squash);
    // If the plan is late, the platen waits on the brink.
    const bursts = adhesion !== null && shards !== null && machine.valve === 'down' && machine.gap <= breakingGap;
    if (this.verdictStepsLeft > 0) this.verdictStepsLeft--;
    const ending = bursts ? this.burst(shards) : null;
    machine.drive(this.adhesion ? breakingGap : 0);
    this.adaptToPressure();
    fitWalls(this.fence, this.camera, FRAMING);
    this.stepWorld();
    machine.readGauge();
    this.soundtrack.follow(machine, world.bodies);
    // Events come last, because a listener may give any command, a reset included.
    if (ending) {
      this.letGo();
      this.parts.emit('burst', { ...ending });
    }
    if (wasSimulating && !this.simulating) this.parts.emit('settle', null);
  }

  ease(seconds: number): void {
    const { camera, framed } = this;
    camera.ease(seconds, null);
    // A stage that changes shape or turns may have left pieces outside its walls.
    const aspect = camera.free.width / camera.free.height;
    if (aspect === framed.aspect && camera.yaw === framed.yaw && camera.pitch === framed.pitch) return;
    if (!this.adhesion) this.world.wakeAll();
    framed.aspect = aspect;
    framed.yaw = camera.yaw;
    framed.pitch = camera.pitch;
  }

  work(): boolean {
    if (this.burstPlan.shards) return false;
    const shards = this.burstPlan.plan();
    if (shards) this.scene.upcoming = shards.map(({ geometry }) => geometry);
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
    this.takeHold(touch, x, y, this.adhesion ? WHOLE_GRIP : PIECE_GRIP);
    return true;
  }

  move(x: number, y: number): void {
    this.hand?.move(x, y);
  }

  release(): void {
    if (!this.adhesion) this.hand?.fling();
    this.letGo();
  }

  cancel(): void {
    this.letGo();
  }

  measure(): PressMeasurements {
    return {
      ...this.jelly.weigh(UNITS),
      time: this.time,
      phase: this.phase,
      pressure: this.machine.pressure,
      squash: this.squash,
    };
  }

  private get vigour(): number {
    return this.settings.reducedMotion ? GENTLE.vigour : 1;
  }

  private startRound(): void {
    const {
      jelly,
      world,
      parts: { gummy, whole },
    } = this;
    jelly.clear();
    this.machine.reset();
    this.soundtrack.reset();
    this.steps = this.verdictStepsLeft = world.contactPause = 0;
    this.ending = null;
    const { body } = jelly.add(whole);
    body.place([0, whole.shape.standingHeight + DROP_HEIGHT * this.vigour, 0], quat.fromEuler(0, gummy.yaw, 0, 'yxz'));
    jelly.updateBounds();
    this.adhesion = new BedAdhesion(body);
    world.constraints.splice(0, Infinity, this.adhesion);
    this.planBurst();
  }

  private planBurst(): void {
    this.burstPlan = new BurstPlan(this.parts.whole, this.settings.seed);
    this.scene.upcoming = [];
  }

  private adaptToPressure(): void {
    const { material } = this.world;
    const wetness = clamp(this.machine.pressure / WET_PRESSURE, 0, 1);
    material.staticFriction = mix(MATERIAL.staticFriction, WET_FRICTION, wetness);
    material.kineticFriction = mix(MATERIAL.kineticFriction, WET_FRICTION, wetness);
    material.shapeStiffness =
      MATERIAL.shapeStiffness * mix(1, YIELDED_STIFFNESS, wetness * Math.min(this.squash / BREAKING_SQUASH[1], 1));
    material.wobbleDamping = this.settings.reducedMotion ? GENTLE.wobbleDamping : MATERIAL.wobbleDamping;
    if (this.adhesion) this.adhesion.hold = 1 - wetness;
  }

  private burst(shards: readonly Shard[]): PressEvents['burst'] {
    this.ending = {
      fruit: this.parts.fruit,
      pressure: this.machine.pressure,
      squash: this.squash,
      pieces: shards.length,
    };
    this.verdictStepsLeft = VERDICT_STEPS;
    // The seat and any hand lose their body.
    this.world.constraints.splice(0, Infinity, this.fence);
    this.adhesion = null;
    this.scene.upcoming = [];
    burst(this.jelly, shards, this.vigour, this.burstPlan.random);
    this.machine.valve = 'recoil';
    this.soundtrack.burst();
    return this.ending;
  }
}
