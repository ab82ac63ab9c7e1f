import { PositionSnapshot } from './position-snapshot.ts';
import type { Material } from './material.ts';
import type { RigidFit } from './rigid-fit.ts';

/** A body is calm once no node has strayed further than the tolerance for this long. */
const CALM_SECONDS = 0.33;
const TOLERANCE = 0.005;
/** A body that nothing has disturbed for this long is overdue: it is rocking, or chattering in a pile. */
const GRACE_SECONDS = 1.9;
const MAX_OVERDUE_SECONDS = 2;
/** The tolerance grows by this distance for each second overdue. */
const TOLERANCE_GROWTH = 0.012;
/**
 * A body counts as thrown or hit if its fastest node and its RMS speed reach these, in units per second. The second
 * test rules out one light node twitching.
 */
const DISTURBED_SPEED = 3;
const DISTURBED_MEAN_SPEED = 0.5;
/** Once a body is this many seconds overdue, only its centre of mass has to keep still. */
const CENTRE_ONLY_SECONDS = 1.25;
const CENTRE_TOLERANCE = 0.02;
/** A calm body's sleep is put off at most this many times, so that one that is wedged for good still sleeps. */
const MAX_POSTPONEMENTS = 6;

/**
 * Judges whether a body has come to rest. It watches distance, not speed, because a tremor too small to see can still
 * be fast.
 */
export class SleepDetector {
  /** How long the body has stayed awake past its grace period, in seconds. */
  overdueSeconds = 0;
  /** How long it is since a hand, a blade or a kick last woke the body, or the one that woke it. */
  secondsSinceWake = 0;
  private calmSeconds = 0;
  private undisturbedSeconds = 0;
  private postponements = 0;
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

  reset(): void {
    this.calmSeconds = this.secondsSinceWake = this.undisturbedSeconds = this.overdueSeconds = this.postponements = 0;
  }

  /** Keeps the body awake for another `CALM_SECONDS`, without counting as a disturbance. */
  restartCalm(): void {
    this.calmSeconds = 0;
  }

  /** Like `restartCalm`, for a calm body, but only `MAX_POSTPONEMENTS` times after each wake. */
  postpone(): void {
    // Neighbours that use their turns one after another could keep a pile awake for long.
    if (this.overdueSeconds >= CENTRE_ONLY_SECONDS) return;
    if (this.calm && this.postponements++ < MAX_POSTPONEMENTS) this.restartCalm();
  }

  inherit(other: SleepDetector): void {
    this.postponements = other.postponements;
    this.undisturbedSeconds = other.undisturbedSeconds;
    this.secondsSinceWake = other.secondsSinceWake;
    this.calmSeconds = other.calmSeconds;
  }

  /** Call after every step, with the least `secondsSinceWake` of all the bodies that are awake. */
  update({ stepSeconds }: Material, secondsSinceAnyWake: number): void {
    this.secondsSinceWake += stepSeconds;
    const isDisturbed =
      this.motion.topSpeed >= DISTURBED_SPEED && 2 * this.motion.kineticEnergy >= this.mass * DISTURBED_MEAN_SPEED ** 2;
    this.undisturbedSeconds += stepSeconds;
    // A hit dates from the touch that led to it. If each swing or bounce counted anew, a hard tug would last longer.
    if (isDisturbed) this.undisturbedSeconds = Math.min(this.undisturbedSeconds, secondsSinceAnyWake);
    this.overdueSeconds = Math.min(Math.max(0, this.undisturbedSeconds - GRACE_SECONDS), MAX_OVERDUE_SECONDS);
    this.snapshot.tolerance = TOLERANCE + TOLERANCE_GROWTH * this.overdueSeconds;
    const snapshot = this.overdueSeconds < CENTRE_ONLY_SECONDS ? this.snapshot : this.centreSnapshot;
    this.calmSeconds = snapshot.holds() ? this.calmSeconds + stepSeconds : 0;
  }
}
