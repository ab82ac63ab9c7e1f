import { toLinear } from '../../math/colour.ts';
import { seededRandom } from '../../math/random.ts';
import { clamp, mix, smoothstep } from '../../math/scalar.ts';
import type { Triple } from '../../math/space.ts';
import { BoundaryWalls } from '../../physics/boundary-walls.ts';
import { type Material, STEP_SECONDS } from '../../physics/material.ts';
import type { Shard } from '../../cutting/fracture.ts';
import type { Speaker } from '../../audio/sound.ts';
import type { Scene } from '../../render/scene.ts';
import { FLAVOURS } from '../../anatomy/flavours.ts';
import { materialOf, paletteOf } from '../../specimens/specimen.ts';
import { JellyToy, type ToyParts } from '../jelly-toy.ts';
import type { Measurements, PickResult, Toy, ToySettings } from '../toy.ts';
import type { PressEvents } from './events.ts';
import { burst, warmUpBurst } from './burst.ts';
import { BREAKING_SQUASH, BurstPlan } from './burst-plan.ts';
import {
  CAGED,
  framingFor,
  GENTLE,
  PIECE_GRIP,
  PIECE_TOLERANCE,
  UNDER_PRESSURE,
  WET_FRICTION,
  WET_PRESSURE,
  WHOLE_GRIP,
  YIELDED_STIFFNESS,
} from './feel.ts';
import type { FittedSpecimen } from './fitting.ts';
import { HOME, Machine, type MachineSetup } from './machine.ts';
import { Barrelling } from './barrelling.ts';
import { BedAdhesion } from './bed-adhesion.ts';
import { Brace } from './brace.ts';
import { Juice } from './juice.ts';
import { Sight } from './sight.ts';
import { Soundtrack } from './soundtrack.ts';
import { fenceBed, fitWalls, WALL_COUNT } from './stage-walls.ts';

export interface PressParts extends Omit<ToyParts<PressEvents>, 'geometries'>, FittedSpecimen {
  /** The machine's setup. By default it faces the viewer, and its gauge is scaled to the jelly's area and stiffness. */
  readonly setup?: MachineSetup;
  /** The jelly's name, for the burst's event. */
  readonly fruit: string;
  readonly speaker: Speaker;
}

export interface PressSettings extends ToySettings {
  /** The colour of a jelly that can be dyed, in sRGB from 0 to 255. */
  readonly colour?: Triple | null;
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
const WARM_UP_SHARDS = 2;
const VERDICT_STEPS = 2.5 / STEP_SECONDS;
/** For any jelly but the fruits, in bar: the gauge's reading when its stress equals its stiffness, and the most. */
const BAR_PER_STRAIN = 85;
const CEILING = 345;

function setupFor({ geometries: [{ shape }], height }: FittedSpecimen, { shapeStiffness }: Material): MachineSetup {
  const area = shape.tetVolume / height,
    spacing = Math.cbrt(shape.tetVolume / shape.masses.length);
  // Shape matching pulls by distance, not by strain, so a coarser mesh is a stiffer jelly.
  return { frameYaw: 0, barPerLoad: BAR_PER_STRAIN / (area * shapeStiffness * spacing ** 2), ceiling: CEILING };
}

/** The hydraulic press: one jelly that bursts under the platen, and then its pieces to play with. */
export class Press extends JellyToy<PressParts> implements Toy {
  readonly stroke = null;
  readonly claimsTable = false;
  readonly machine: Machine;
  private readonly soundtrack: Soundtrack;
  private readonly juice: Juice;
  private readonly sight: Sight;
  private readonly fence: BoundaryWalls;
  private readonly scene: Scene;
  private burstPlan!: BurstPlan;
  /** The jelly's material while nothing presses on it. */
  private readonly unloaded: Readonly<Material>;
  /** Keeps the whole jelly on the bed. Null once it has burst. */
  private adhesion: BedAdhesion | null = null;
  private burstDetail: PressEvents['burst'] | null = null;
  private verdictStepsLeft = 0;
  private warmShards = 0;
  /** The view as of the last `ease`, for detecting a change that moves the walls. */
  private readonly lastView = { aspect: 0.5, yaw: 0.5, pitch: 0.5 };

  constructor(
    parts: PressParts,
    private settings: PressSettings,
  ) {
    super(
      parts,
      framingFor(parts),
      { ...materialOf(parts.specimen, 0.5, 0.5), ...(parts.cagedParts ? CAGED : UNDER_PRESSURE) },
      settings,
    );
    const { camera, world } = this;
    const { pieces, bounds } = this.jelly;
    const { specimen, restTransform, setup = setupFor(parts, world.material) } = parts;
    this.unloaded = { ...world.material };
    this.fence = new BoundaryWalls(world.bodies, WALL_COUNT);
    fenceBed(this.fence, setup.frameYaw);
    this.machine = new Machine(world, setup, parts.height, parts.platen);
    this.sight = new Sight(this.jelly, this.machine, camera);
    this.soundtrack = new Soundtrack(parts.speaker, camera);
    const props = [...this.machine.props];
    this.juice = new Juice(props);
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
      uniforms: { ...this.machine.uniforms, ...this.juice.uniforms },
      props,
      showMesh: false,
    };
    this.dye();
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

  configure(settings: PressSettings): void {
    const isReseeded = settings.seed !== this.settings.seed;
    this.settings = settings;
    this.applyCommon(settings);
    this.dye();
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
    if (machine.valve === 'down') this.juice.prepare();
    this.juice.step();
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
    // The camera comes down with the platen, which would otherwise hide the squash.
    const isClose = this.isWhole && !this.settings.reducedMotion;
    camera.wantedCloseness = isClose
      ? smoothstep(0, 1, (HOME - this.machine.gap) / (HOME - 0.8 * this.parts.height))
      : 0;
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
    if (this.burstPlan.shards) return this.warmUp(this.burstPlan.shards);
    const shards = this.burstPlan.plan();
    if (shards) this.scene.upcoming = shards.map(({ geometry }) => geometry);
    return true;
  }

  describe(between: number): Scene {
    this.jelly.pose(between);
    this.machine.pose(between);
    this.juice.pose(between);
    return this.scene;
  }

  press(x: number, y: number, tolerance: number): boolean {
    this.letGo();
    // The keyboard aims at a piece, with no limit, and must reach one that is behind a post.
    const touch =
      tolerance === Infinity ? this.jelly.touch(x, y, tolerance) : this.sight.touch(x, y, tolerance, 'castExact');
    if (!touch) return false;
    this.soundtrack.grab(touch.piece.body);
    this.takeHold(touch, x, y, this.isWhole ? WHOLE_GRIP : PIECE_GRIP);
    return true;
  }

  override isOverJelly(x: number, y: number, tolerance: number): boolean {
    return this.sight.touch(x, y, tolerance, 'castRough') !== null;
  }

  override pick(x: number, y: number): PickResult | null {
    const picked = super.pick(x, y);
    return picked && this.sight.sees(picked.point) ? picked : null;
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
    return this.adhesion !== null;
  }

  private get motionScale(): number {
    return this.settings.reducedMotion ? GENTLE.motionScale : 1;
  }

  private dye(): void {
    const { specimen } = this.parts;
    const { colour } = this.settings;
    this.scene.palette = paletteOf(specimen, undefined, colour);
    this.juice.uniforms.juice.splice(0, 3, ...toLinear((specimen.dye && colour) ?? specimen.juice ?? FLAVOURS.crimson));
  }

  private startRound(): void {
    const { jelly, world } = this;
    const { geometries, centre, rotation, height, cagedParts } = this.parts;
    jelly.clear();
    this.machine.reset();
    this.soundtrack.reset();
    this.juice.clear();
    this.shiver.stop();
    this.steps = this.verdictStepsLeft = world.contactPause = 0;
    this.burstDetail = null;
    const { body } = jelly.add(geometries[0]);
    const drop = this.settings.paused ? 0 : Math.min(DROP_HEIGHT, (HOME - height) / 2) * this.motionScale;
    body.place([centre[0], centre[1] + drop, centre[2]], rotation);
    this.adhesion = new BedAdhesion(body, drop);
    jelly.updateBounds();
    world.constraints.splice(0, Infinity, this.adhesion);
    world.constraints.push(cagedParts ? new Brace(body, this.machine) : new Barrelling(body, () => this.squash));
    this.planBurst();
  }

  private planBurst(): void {
    this.burstPlan = new BurstPlan(this.parts, seededRandom(this.settings.seed));
    this.scene.upcoming = [];
  }

  /** Warms the burst up with a few more shards than last time. Returns false once it has had them all. */
  private warmUp(shards: readonly Shard[]): boolean {
    if (!this.isWhole || this.warmShards >= shards.length) return false;
    this.warmShards += WARM_UP_SHARDS;
    warmUpBurst(this.jelly, shards.slice(0, this.warmShards));
    return true;
  }

  private adaptToPressure(): void {
    const { unloaded } = this;
    const { material } = this.world;
    const wetness = clamp(this.machine.pressure / WET_PRESSURE, 0, 1);
    material.staticFriction = mix(unloaded.staticFriction, WET_FRICTION, wetness);
    material.kineticFriction = mix(unloaded.kineticFriction, WET_FRICTION, wetness);
    material.shapeStiffness =
      unloaded.shapeStiffness * mix(1, YIELDED_STIFFNESS, wetness * Math.min(this.squash / BREAKING_SQUASH[1], 1));
    const tolerance = this.isWhole ? unloaded.shapeTolerance : PIECE_TOLERANCE;
    material.shapeTolerance = this.machine.pressure > 0 ? Infinity : tolerance;
    material.wobbleDamping = this.settings.reducedMotion ? GENTLE.wobbleDamping : unloaded.wobbleDamping;
    if (this.adhesion) this.adhesion.hold = 1 - wetness;
  }

  private burst(shards: readonly Shard[]): PressEvents['burst'] {
    this.burstDetail = {
      fruit: this.parts.fruit,
      pressure: this.machine.pressure,
      squash: this.squash,
      pieces: shards.length,
    };
    this.verdictStepsLeft = VERDICT_STEPS;
    // Drop the adhesion and any grab, since their body is about to be removed.
    this.world.constraints.splice(0, Infinity, this.fence);
    this.adhesion = null;
    this.scene.upcoming = [];
    this.juice.spray(this.world.bodies[0], this.motionScale, seededRandom(this.settings.seed));
    burst(this.jelly, shards, this.motionScale, this.parts.platen.halfX, this.burstPlan.random);
    this.machine.valve = 'recoil';
    this.soundtrack.burst();
    return this.burstDetail;
  }
}
