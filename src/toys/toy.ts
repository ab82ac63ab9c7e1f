import type { Triple } from '../math/space.ts';
import type { KernelKind } from '../physics/kernel/kernel.ts';
import type { Stroke } from '../cutting/stroke.ts';
import type { Orbit, OrbitCamera } from '../camera/orbit-camera.ts';
import type { Scene } from '../render/scene.ts';

export interface Measurements {
  solver: KernelKind;
  /** Simulated seconds since the last reset. */
  time: number;
  pieces: number;
  /** The total mass, in grams. */
  mass: number;
  volumeRatio: number;
  /** The total kinetic energy, in joules. */
  kineticEnergy: number;
  invertedTets: number;
  asleep: boolean;
}

export interface PieceInfo {
  id: number;
  center: Triple;
  min: Triple;
  max: Triple;
  volume: number;
  restVolume: number;
  asleep: boolean;
}

export interface PickResult {
  piece: number;
  point: Triple;
}

/** The settings that every toy takes. Each toy extends them. */
export interface ToySettings {
  readonly reducedMotion: boolean;
  /** A jelly that appears while time is stopped is put straight down, or it would hang in the air. */
  readonly paused?: boolean;
  readonly seed: number;
  readonly orbit?: Orbit;
  /** Whether the page shows round the toy, so that a prop which ran out of the picture would end in mid-air. */
  readonly isTransparent?: boolean;
  /** Whether the jelly jiggles by itself every few seconds. */
  readonly idles?: boolean;
}

/** A toy's rules: commands in, events and a scene out. Screen points are in the camera's pixels. */
export interface Toy {
  readonly camera: OrbitCamera;
  readonly stepSeconds: number;
  /** The name of the specimen's shader program, which must be compiled before the scene is drawn. */
  readonly anatomy: string;
  /** Whether `step` has anything to do. */
  readonly simulating: boolean;
  /** The seconds until a toy that is left alone will start to move by itself, or Infinity. At 0 it needs a `step`. */
  readonly dueIn: number;
  /** Whether `ease` has anything to do. */
  readonly easing: boolean;
  /** Whether the user is waiting for what `work` is doing, as for the halves under the knife. */
  readonly isWorkUrgent?: boolean;
  readonly holding: boolean;
  /** The line being drawn with the knife. */
  readonly stroke: Stroke | null;
  /** Whether the current tool works on the empty table as well as on jelly. */
  readonly claimsTable: boolean;
  configure(settings: ToySettings): void;
  /** Advances the simulation by `stepSeconds`. */
  step(): void;
  /** Animates what runs in real time and so ignores pause: the camera and a hovering tool. */
  ease(seconds: number): void;
  /** Does a fraction of a millisecond of background work. Returns false if there was none. */
  work(): boolean;
  /** Returns the scene to draw, interpolated between the previous step (0) and the latest one (1). */
  describe(between: number): Scene;
  reset(): void;
  /** Counts time that passed while it was left alone and took no steps. */
  wait(seconds: number): void;
  /** Tells it that the user has done something to it or to its view, and whether they are still at it. */
  noticeUser(isHeld: boolean): void;

  /** Whether a press here would land on jelly, allowing `tolerance` pixels. */
  isOverJelly(x: number, y: number, tolerance: number): boolean;
  /** Whether a point is within `tolerance` pixels of anything that a tool works on: jelly, or a candle's flame. */
  isNearTarget(x: number, y: number, tolerance: number): boolean;
  /** Starts the current tool's gesture. Returns false to leave the drag to the camera. */
  press(x: number, y: number, tolerance: number): boolean;
  /** Called when the pointer moves, pressed or not. */
  move(x: number, y: number): void;
  /** Called when a mouse or a pen that is not pressed leaves the stage, and after a finger lifts. */
  leave?(): void;
  release(): void;
  /** Throws the held piece in a direction on the screen. It is for keys, which have no speed of their own. */
  toss?(right: number, down: number): void;
  /** Drops the gesture without acting on it. */
  cancel(): void;
  twist(radians: number): void;
  /**
   * Called for a tap where `press` found nothing to act on. A toy that defines this also handles double taps itself.
   */
  tapTable?(x: number, y: number): void;

  pick(x: number, y: number): PickResult | null;
  measure(): Measurements;
  listPieces(): PieceInfo[];
}
