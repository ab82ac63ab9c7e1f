import { PositionSnapshot } from './position-snapshot.ts';
import type { Material } from './material.ts';
import type { RigidFit } from './rigid-fit.ts';

/** A body is calm once no node has strayed further than the tolerance for this long. */
const CALM_SECONDS = 0.33;
const TOLERANCE = 0.005;
/** A body that nothing has disturbed for this long is overdue: it is rocking, or chattering in a pile. */
const PATIENCE_SECONDS = 2.4;
const MAX_OVERDUE_SECONDS = 4;
/** What the tolerance gains per second overdue. */
const LENIENCE = 0.006;
/**
 * A body has just been thrown or hit if a node is faster than this, and it is not just that one light node twitching.
 */
const DISTURBED_SPEED = 3;
const DISTURBED_MEAN_SPEED = 0.5;
/**
 * This long after anything outside last stirred the jelly, speed is no longer a throw or a hit. It is a pinched sliver
 * snapping.
 */
const STIRRED_SECONDS = 1.8;
/** From this far overdue, only a body's centre has to keep still. */
const LAST_RESORT_SECONDS = 2.5;
const CENTRE_TOLERANCE = 0.02;

/**
 * Judges whether a body has come to rest. It watches distance, not speed, because a tremor too small to see can still
 * be fast.
 */
export class SleepDetector {
  /** In seconds. */
  overdue = 0;
  private calmSeconds = 0;
  private undisturbedSteps = 0;
  private unstirredSeconds = 0;
  private readonly snapshot: PositionSnapshot;
  private readonly centreSnapshot: PositionSnapshot;

  constructor(
    positions: Float32Array,
    private readonly motion: Pick<RigidFit, 'topSpeed' | 'kineticEnergy' | 'centre'>,
    private readonly mass: number,
  ) {
    this.snapshot = new PositionSnapshot(positions, TOLERANCE);
    this.centreSnapshot = new PositionSnapshot(motion.centre, CENTRE_TOLERANCE);
  }

  get calm(): boolean {
    return this.calmSeconds >= CALM_SECONDS;
  }

  get stirred(): boolean {
    return this.unstirredSeconds < STIRRED_SECONDS;
  }

  disturb(): void {
    this.calmSeconds = this.unstirredSeconds = this.undisturbedSteps = this.overdue = 0;
  }

  inherit(other: SleepDetector): void {
    this.undisturbedSteps = other.undisturbedSteps;
    this.unstirredSeconds = other.unstirredSeconds;
    this.calmSeconds = other.calmSeconds;
  }

  /** Call after every step, with whether any body is `stirred`. */
  watch({ stepSeconds }: Material, isAnyStirred: boolean): void {
    this.unstirredSeconds += stepSeconds;
    const isDisturbed =
      isAnyStirred &&
      this.motion.topSpeed >= DISTURBED_SPEED &&
      2 * this.motion.kineticEnergy >= this.mass * DISTURBED_MEAN_SPEED ** 2;
    this.undisturbedSteps = isDisturbed ? 0 : this.undisturbedSteps + 1;
    this.overdue = Math.min(Math.max(0, this.undisturbedSteps * stepSeconds - PATIENCE_SECONDS), MAX_OVERDUE_SECONDS);
    this.snapshot.tolerance = TOLERANCE + LENIENCE * this.overdue;
    const snapshot = this.overdue < LAST_RESORT_SECONDS ? this.snapshot : this.centreSnapshot;
    this.calmSeconds = snapshot.holds() ? this.calmSeconds + stepSeconds : 0;
  }
}
