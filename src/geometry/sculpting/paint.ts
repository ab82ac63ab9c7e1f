import { toLinear } from '../../math/colour.ts';
import { clamp } from '../../math/scalar.ts';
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

const LINEAR = Float32Array.from({ length: 256 }, (_, level) => toLinear([level, 0, 0])[0]);
/** A canvas keeps little or nothing of the colour of a pixel that is clearer than this. */
const LEAST_ALPHA = 16;

const toLevel = (linear: number): number =>
  Math.round(255 * clamp(linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055, 0, 1));

function pixelAlong(share: number, wrap: Wrap, size: number): number {
  if (wrap === 'repeat') share -= Math.floor(share);
  else if (wrap === 'mirror') share = Math.abs(share - 2 * Math.round(share / 2));
  return clamp(Math.floor(share * size) || 0, 0, size - 1);
}

/**
 * The sRGB colour at a point of the triangle at `start` in `indices`, as 0xBBGGRR, or -1 where the texture is clear.
 * `weights` are the point's barycentric coordinates.
 */
export function colourAt(paint: Paint, indices: Uint32Array, start: number, weights: Float64Array): number {
  const blend = (values: Float32Array, stride: number, offset: number): number =>
    weights[0] * values[stride * indices[start] + offset] +
    weights[1] * values[stride * indices[start + 1] + offset] +
    weights[2] * values[stride * indices[start + 2] + offset];
  const { factor, vertexColours, texture } = paint;
  let texel = 0;
  if (texture) {
    const { pixels, uvs, transform, wrap } = texture;
    const u = blend(uvs, 2, 0);
    const v = blend(uvs, 2, 1);
    const column = pixelAlong(transform[0] * u + transform[1] * v + transform[2], wrap[0], pixels.width);
    const row = pixelAlong(transform[3] * u + transform[4] * v + transform[5], wrap[1], pixels.height);
    texel = 4 * (row * pixels.width + column);
    if (pixels.data[texel + 3] < LEAST_ALPHA) return -1;
  }
  let colour = 0;
  for (let channel = 0; channel < 3; channel++) {
    let linear = factor[channel];
    if (texture) linear *= LINEAR[texture.pixels.data[texel + channel]];
    if (vertexColours) linear *= blend(vertexColours.values, vertexColours.stride, channel);
    colour |= toLevel(linear) << (8 * channel);
  }
  return colour;
}
