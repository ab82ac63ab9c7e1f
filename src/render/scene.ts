import type { Mat4, Vec3 } from 'wgpu-matrix';
import type { Box, Triple } from '../math/space.ts';
import type { Model } from '../geometry/props/patches.ts';
import type { PieceGeometry } from '../cutting/piece-geometry.ts';
import type { Piece } from '../cutting/piece.ts';
import type { OrbitCamera } from '../camera/orbit-camera.ts';
import type { Sprites } from './sprites.ts';

/** A variety's colours, in linear light. */
export interface Palette {
  /**
   * Read by the anatomy shader, which gives each slot its meaning. Usually absorption (r g b) and scattering, per unit
   * length.
   */
  readonly media: readonly (readonly [number, number, number, number])[];
  readonly seed: Triple;
}

/** A picture for a toy's own shaders to read, four bytes to a texel. It never changes. */
export interface ArtworkTexture {
  readonly width: number;
  readonly height: number;
  readonly texels: Uint8ClampedArray;
}

/** Something rigid in the picture, shaded by the toy's look.wgsl. */
export interface Prop {
  readonly model: Model;
  readonly matrix: Mat4;
  /** The middle of what casts its shadow, in its own frame, and how far that reaches. With no reach it casts none. */
  readonly middle: Triple;
  readonly reach: number;
  visible: boolean;
}

/** One frame, as a toy describes it to the renderer. The toy reuses the object. */
export interface Scene {
  readonly camera: OrbitCamera;
  /** Already posed. */
  readonly pieces: readonly Piece[];
  /**
   * Of pieces that are about to appear. One is uploaded per frame, so that the frame that they appear in has less to
   * do.
   */
  upcoming: readonly PieceGeometry[];
  /** Round all the pieces. */
  readonly bounds: Box;
  /** Chooses among the anatomies that the toy's shader holds. */
  readonly anatomy: number;
  /** The subject's size. Contact shadows spread in proportion, and it is the knife's scale. */
  readonly scale: number;
  /** The brightness of the card that a level face mirrors. A low view needs less, since it mirrors more. */
  readonly sheen: number;
  palette: Palette;
  /** The first is the toy's tool, which also shades the jelly. */
  readonly props: readonly Prop[];
  showMesh: boolean;
  /** Toward the key light, if the toy has a room of its own. */
  readonly key?: Vec3;
  /** Whatever else the toy's own shaders need to know. */
  readonly extras?: Float32Array;
  readonly artwork?: ArtworkTexture;
  readonly sprites?: Sprites;
}
