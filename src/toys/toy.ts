import type { Triple } from '../math/space.ts';
import type { KernelKind } from '../physics/kernel/kernel.ts';
import type { Stroke } from '../cutting/stroke.ts';
import type { OrbitCamera } from '../camera/orbit-camera.ts';
import type { Scene } from '../render/scene.ts';

export interface Measurements {
  solver: KernelKind;
  /** Simulated seconds since the last reset. */
  time: number;
  pieces: number;
  /** Grams. */
  mass: number;
  volumeRatio: number;
  /** Joules. */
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

/** What every toy is told. Each adds its own. */
export interface ToySettings {
  readonly reducedMotion: boolean;
  readonly seed: number;
}

/** A toy's rules: commands in, events and a scene out. Screen points are in the camera's pixels. */
export interface Toy {
  readonly camera: OrbitCamera;
  readonly stepSeconds: number;
  /** The anatomy of its specimen, whose program must be compiled before its scene is drawn. */
  readonly anatomy: string;
  /** Whether `step` has anything to do. */
  readonly simulating: boolean;
  /** Whether `ease` has anything to do. */
  readonly easing: boolean;
  readonly holding: boolean;
  /** The line being drawn with the knife. */
  readonly stroke: Stroke | null;
  /** Whether the current tool works on the empty table as well as on jelly. */
  readonly claimsTable: boolean;
  configure(settings: ToySettings): void;
  /** One fixed step of simulated time. */
  step(): void;
  /** Moves what follows the viewer's time and so ignores pause: the camera, a hovering tool. */
  ease(seconds: number): void;
  /** Does a fraction of a millisecond of background work. False if there was none. */
  work(): boolean;
  /** The scene between the last step (0) and this one (1). */
  describe(between: number): Scene;
  reset(): void;

  /** Whether a press here would land on jelly, allowing `tolerance` pixels. */
  isOverJelly(x: number, y: number, tolerance: number): boolean;
  /** Starts the current tool's gesture. False leaves the drag to the camera. */
  press(x: number, y: number, tolerance: number): boolean;
  /** The pointer moved, pressed or not. */
  move(x: number, y: number): void;
  release(): void;
  /** Drops the gesture without acting on it. */
  cancel(): void;
  twist(radians: number): void;
  /** A tap where `press` found nothing to act on. A toy that has this also has its own meaning for a double tap. */
  tapTable?(x: number, y: number): void;

  pick(x: number, y: number): PickResult | null;
  measure(): Measurements;
  listPieces(): PieceInfo[];
}
