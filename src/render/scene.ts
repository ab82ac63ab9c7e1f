import type { Mat4 } from 'wgpu-matrix';
import type { Box, Triple } from '../math/space.ts';
import type { Piece } from '../cutting/piece.ts';
import type { OrbitCamera } from '../camera/orbit-camera.ts';

/** A variety's colours, in linear light. */
export interface Palette {
  /** Read by the anatomy shader, which gives each slot its meaning. Usually absorption (r g b) and scattering, per unit length. */
  readonly media: readonly (readonly [number, number, number, number])[];
  readonly seed: Triple;
}

/** One frame, as a toy describes it to the renderer. The toy reuses the object. */
export interface Scene {
  readonly camera: OrbitCamera;
  /** Already posed. */
  readonly pieces: readonly Piece[];
  /** Round all the pieces. */
  readonly bounds: Box;
  /** Chooses among the anatomies that the toy's shader holds. */
  readonly anatomy: number;
  /** The subject's size. Contact shadows spread in proportion, and it is the knife's scale. */
  readonly scale: number;
  palette: Palette;
  /** Null while the knife is out of the picture. */
  knife: Mat4 | null;
  showMesh: boolean;
}
