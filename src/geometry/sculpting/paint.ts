import type { Triple } from '../../math/space.ts';

/** sRGB pixels, four bytes each, from the top row down. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

export type Wrap = 'repeat' | 'clamp' | 'mirror';

export interface Texture {
  readonly pixels: Pixels;
  /** Two numbers to a vertex. */
  readonly uvs: Float32Array;
  /** Two rows of three, from (u, v, 1) to shares of the image's width and height. */
  readonly transform: readonly number[];
  readonly wrap: readonly [across: Wrap, down: Wrap];
}

/** A mesh's base colour, which is the product of these three. */
export interface Paint {
  /** Linear RGB. */
  readonly factor: Triple;
  /** Linear RGB or RGBA for each vertex. */
  readonly vertexColours?: { readonly values: Float32Array; readonly stride: number };
  readonly texture?: Texture;
}

export const WHITE: Triple = [1, 1, 1];
