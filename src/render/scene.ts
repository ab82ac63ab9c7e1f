import type { Mat4, Vec3 } from 'wgpu-matrix';
import type { Box, Triple } from '../math/space.ts';
import type { Model } from '../geometry/props/patches.ts';
import type { PieceGeometry } from '../cutting/piece-geometry.ts';
import type { DrawnPiece } from '../cutting/piece.ts';
import type { OrbitCamera } from '../camera/orbit-camera.ts';
import type { Sprites } from './sprites.ts';

/** Values for the fields of a uniform struct, by name. */
export type UniformValues = Readonly<Record<string, ArrayLike<number>>>;

/** A variety's colours, in linear light. */
export interface Palette {
  /**
   * The fields of the anatomy's `Media` struct. A medium is its absorption of red, green and blue, then its scattering,
   * all per unit length.
   */
  readonly media: UniformValues;
  readonly seed: Triple;
}

/** A picture for an anatomy to read, four bytes to a texel. It never changes. */
export interface ArtworkTexture {
  readonly width: number;
  readonly height: number;
  readonly texels: Uint8ClampedArray;
  /** Texture coordinates per unit of rest space, along x and z. */
  readonly scale: readonly [number, number];
}

/** For a jelly that was meshed at another size or place: `own = meshed × scale + offset` finds a point's anatomy. */
export interface RestTransform {
  readonly scale: number;
  readonly offset: Triple;
}

export const UNTRANSFORMED: RestTransform = { scale: 1, offset: [0, 0, 0] };

/** Something rigid in the picture, shaded by the toy's `shadeProp` hook. */
export interface Prop {
  readonly model: Model;
  readonly matrix: Mat4;
  /** The middle of what casts its shadow, in its own frame, and how far that reaches. With no reach it casts none. */
  readonly middle: Triple;
  readonly reach: number;
  visible: boolean;
}

/** Pieces that have just been replaced by others in the same place. Their picture fades out over the new one. */
export interface Dissolve {
  readonly pieces: readonly DrawnPiece[];
  /** How much of it still shows, from 1 to 0. */
  share: number;
}

/** One frame, as a toy describes it to the renderer. The toy reuses the object. */
export interface Scene {
  readonly camera: OrbitCamera;
  /** The pieces, already posed. */
  readonly pieces: readonly DrawnPiece[];
  dissolve?: Dissolve | null;
  /** Pieces that are about to appear. One is uploaded per frame, so that the frame that they appear in has less to do. */
  upcoming: readonly PieceGeometry[];
  /** The box round all the pieces. */
  readonly bounds: Box;
  /** Chooses the program that draws the scene. */
  readonly anatomy: string;
  /** The subject's size. Contact shadows spread in proportion. */
  readonly scale: number;
  palette: Palette;
  /** Colours for the parts, which repeat. Each is sRGB from 0 to 1, then a 1. */
  dyes?: readonly Float32Array[];
  readonly artwork?: ArtworkTexture;
  readonly restTransform?: RestTransform;
  readonly props: readonly Prop[];
  /** The fields of the toy's `ToyUniforms` struct. */
  readonly uniforms: UniformValues;
  showMesh: boolean;
  /** The direction toward the key light, if the toy has a room of its own. */
  readonly key?: Vec3;
  readonly sprites?: Sprites;
}
