import { PositionSnapshot } from './position-snapshot.ts';
import type { Material } from './material.ts';
import type { RigidFit } from './rigid-fit.ts';

/** A body is calm once no node has strayed further than the tolerance for this long. */
const CALM_SECONDS = 0.33;
const TOLERANCE = 0.005;
/** A body that nothing has disturbed for this long is overdue: it is rocking, or chattering in a pile. */
const GRACE_SECONDS = 2.4;
const MAX_OVERDUE_SECONDS = 4;
/** The tolerance grows by this distance for each second overdue. */
const TOLERANCE_GROWTH = 0.006;
/**
 * A body counts as thrown or hit if its fastest node and its RMS speed reach these, in units per second. The second
 * test rules out one light node twitching.
 */
const DISTURBED_SPEED = 3;
const DISTURBED_MEAN_SPEED = 0.5;
/** Speed counts as a throw or a hit only this long after a body was woken. Later, it is a pinched sliver snapping. */
const RECENT_WAKE_SECONDS = 1.8;
/** Once a body is this many seconds overdue, only its centre of mass has to keep still. */
const CENTRE_ONLY_SECONDS = 2.5;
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
  private undisturbedSteps = 0;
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

  get recentlyWoken(): boolean {
    return this.secondsSinceWake < RECENT_WAKE_SECONDS;
  }

  reset(): void {
    this.calmSeconds = this.secondsSinceWake = this.undisturbedSteps = this.overdueSeconds = this.postponements = 0;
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
    this.undisturbedSteps = other.undisturbedSteps;
    this.secondsSinceWake = other.secondsSinceWake;
    this.calmSeconds = other.calmSeconds;
  }

  /** Call after every step, with whether any body in the world is `recentlyWoken`. */
  update({ stepSeconds }: Material, isAnyRecentlyWoken: boolean): void {
    this.secondsSinceWake += stepSeconds;
    const isDisturbed =
      isAnyRecentlyWoken &&
      this.motion.topSpeed >= DISTURBED_SPEED &&
      2 * this.motion.kineticEnergy >= this.mass * DISTURBED_MEAN_SPEED ** 2;
    this.undisturbedSteps = isDisturbed ? 0 : this.undisturbedSteps + 1;
    this.overdueSeconds = Math.min(
      Math.max(0, this.undisturbedSteps * stepSeconds - GRACE_SECONDS),
      MAX_OVERDUE_SECONDS,
    );
    this.snapshot.tolerance = TOLERANCE + TOLERANCE_GROWTH * this.overdueSeconds;
    const snapshot = this.overdueSeconds < CENTRE_ONLY_SECONDS ? this.snapshot : this.centreSnapshot;
    this.calmSeconds = snapshot.holds() ? this.calmSeconds + stepSeconds : 0;
  }
}
