import { mat4 } from 'wgpu-matrix';
import { clamp, mix } from '../../math/scalar.ts';
import { Cylinder } from '../../physics/cylinder.ts';
import { STEP_SECONDS } from '../../physics/material.ts';
import type { World } from '../../physics/world.ts';
import type { Prop } from '../../render/scene.ts';
import { COLLAR, PLATEN, type Platen, POST_OFFSET } from './constants.ts';
import { type Block, blocksOf, machinePartsFor, POST, RAM } from './machine-model.ts';

/** The pressure in bar at which the relief valve opens and the platen stalls. */
export const MAX_PRESSURE = 400;
/** The height of the platen's underside when raised, and its minimum once the jelly has burst. */
export const HOME = 1.62;
const MIN_GAP = 0.2;

/**
 * The platen's speeds, in units per second: through the air, onto the whole jelly, onto its pieces, back up, and thrown
 * back by a burst.
 */
const SPEEDS = { approach: 1.15, squeeze: 0.105, flatten: 0.17, raise: 1.3, recoil: 6 } as const;
/** A jelly taller than this is squeezed faster, so that it takes no longer. */
const TALL_JELLY = 0.7;
/** The platen slows from approach to squeeze over this distance. */
const BRAKING_DISTANCE = 0.22;
/** Smoothing rates, per second: of the platen's speed toward the valve's setting, and of the gauge toward the load. */
const VALVE_RATE = 16;
const GAUGE_RATE = 9;
/** The gauge snaps to the load once it is this close, in bar. */
const GAUGE_TOLERANCE = 0.05;
/** Nodes keep this far from a post, so that it cannot show through the skin between them. */
const POST_CLEARANCE = 0.04;

export type Valve = 'down' | 'shut' | 'up' | 'recoil';

export interface MachineSetup {
  /** The frame's rotation about y, in radians, which keeps the posts from hiding the jelly. */
  readonly frameYaw: number;
  /** The gauge's reading per unit of force on the platen. */
  readonly barPerLoad: number;
  /** A reading that the gauge levels off toward, so that the platen cannot stall on a jelly of unknown strength. */
  readonly ceiling?: number;
}

/** The hydraulic press: its colliders and props, the platen's travel, and the gauge. */
export class Machine {
  /** The platen's prop, then the frame's. */
  readonly props: readonly Prop[];
  /** The toy's uniforms that machine.wgsl reads. */
  readonly uniforms: Record<'platenCore' | 'platenRadius' | 'platenGap', number[]>;
  valve: Valve = 'shut';
  /** What the gauge shows, in bar. */
  pressure = 0;
  /** The platen's upward speed, in units per second. */
  speed = 0;
  private reading = 0;
  private readonly platen: Cylinder;
  private readonly ram: Cylinder;

  constructor(
    private readonly world: World,
    readonly setup: MachineSetup,
    /** The height of the whole jelly. */
    private readonly jellyHeight: number,
    readonly platenShape: Platen,
  ) {
    const { bodies, colliders } = world;
    const { frameYaw } = setup;
    const { halfX, halfZ, radius: platenRadius } = platenShape;
    this.uniforms = { platenCore: [halfX, halfZ], platenRadius: [platenRadius], platenGap: [HOME] };
    this.platen = new Cylinder(bodies, platenShape);
    this.ram = new Cylinder(bodies, RAM);
    for (const offset of [-POST_OFFSET, POST_OFFSET]) {
      for (const { radius, height, rim } of [POST, COLLAR]) {
        // The collider extends below the bed, so that a node inside it is never pushed out downward.
        const cylinder = new Cylinder(
          bodies,
          { radius: radius + POST_CLEARANCE, height: height + 1, rim },
          offset * Math.cos(frameYaw),
          -offset * Math.sin(frameYaw),
        );
        cylinder.bottom = -1;
        colliders.push(cylinder);
      }
    }
    colliders.push(this.platen, this.ram);
    this.props = machinePartsFor(platenShape).map(({ model }): Prop => ({
      model,
      matrix: mat4.rotationY(frameYaw),
      middle: [0, 0.8, 0],
      reach: POST_OFFSET + 0.4,
      visible: true,
    }));
    this.reset();
  }

  /** The height of the platen's underside. */
  get gap(): number {
    return this.platen.bottom;
  }

  get blocks(): Block[] {
    return blocksOf(this.platenShape, this.gap);
  }

  get running(): boolean {
    return this.valve !== 'shut' || this.speed !== 0 || this.pressure !== this.reading;
  }

  reset(): void {
    this.valve = 'shut';
    this.speed = this.pressure = this.reading = 0;
    this.moveTo(HOME);
    this.moveTo(HOME);
  }

  /** Moves the platen before a step. `limit` is its minimum height over a whole jelly, or 0 after a burst. */
  drive(limit: number): void {
    const { gap, valve } = this;
    const wanted =
      valve === 'down'
        ? -this.downSpeed(limit > 0)
        : valve === 'shut'
          ? 0
          : Math.min(valve === 'up' ? SPEEDS.raise : SPEEDS.recoil, 0.25 + 5 * (HOME - gap));
    this.speed =
      valve === 'recoil' ? wanted : mix(this.speed, wanted, VALVE_RATE * STEP_SECONDS * (valve === 'shut' ? 3 : 1));
    if (valve === 'shut' && Math.abs(this.speed) < 0.01) this.speed = 0;
    this.moveTo(clamp(gap + this.speed * STEP_SECONDS, Math.min(gap, limit || MIN_GAP), HOME));
    if (this.gap < HOME || this.speed <= 0 || valve === 'down') return;
    this.valve = 'shut';
    this.speed = 0;
  }

  /** Reads the load on the platen after a step. */
  readGauge(): void {
    const { barPerLoad, ceiling } = this.setup;
    const bar = this.platen.load * barPerLoad;
    const reading = (this.reading = ceiling ? ceiling * Math.tanh(bar / ceiling) : Math.min(bar, MAX_PRESSURE));
    this.pressure =
      Math.abs(reading - this.pressure) < GAUGE_TOLERANCE
        ? reading
        : mix(this.pressure, reading, GAUGE_RATE * STEP_SECONDS);
  }

  /** Poses the platen between the last step (0) and this one (1). */
  pose(between: number): void {
    this.props[0].matrix[13] = this.gap - (this.running ? this.platen.rise * (1 - between) : 0);
    this.uniforms.platenGap[0] = this.props[0].matrix[13];
  }

  /** The platen's downward speed: fast through the air, slow on jelly, and slower as the pressure rises. */
  private downSpeed(isWhole: boolean): number {
    const { gap } = this;
    const { bodies } = this.world;
    const { halfX, halfZ, radius } = this.platenShape;
    const squeeze = SPEEDS.squeeze * Math.max(1, this.jellyHeight / TALL_JELLY);
    let top = 0;
    for (let index = 0; index < bodies.length; index++) {
      const { min, max } = bodies[index].box;
      const x = Math.max(min[0] - halfX, -max[0] - halfX, 0),
        z = Math.max(min[2] - halfZ, -max[2] - halfZ, 0);
      if (min[1] < gap && x * x + z * z < radius ** 2) top = Math.max(top, Math.min(max[1], this.jellyHeight));
    }
    const free = clamp((gap - top) / BRAKING_DISTANCE, 0, 1);
    return (
      mix(isWhole ? squeeze : SPEEDS.flatten, SPEEDS.approach, free) *
      Math.max(0, 1 - Math.max(this.pressure, this.reading) / MAX_PRESSURE) ** 0.8
    );
  }

  private moveTo(gap: number): void {
    const { platen, ram } = this;
    platen.rise = ram.rise = gap - platen.bottom;
    platen.bottom = gap;
    ram.bottom = gap + PLATEN.height / 2;
  }
}
