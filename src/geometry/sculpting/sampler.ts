import { toLinear } from '../../math/colour.ts';
import { clamp } from '../../math/scalar.ts';
import type { Texture, Wrap } from './paint.ts';
import type { Soup } from './soup.ts';
import { Triangle } from './triangle.ts';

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

/** Where a texture is read round a point, in cells: a tetrahedron's corners, which are spread out from any side. */
const TAPS = [
  [0.3, 0.3, 0.3],
  [0.3, -0.3, -0.3],
  [-0.3, 0.3, -0.3],
  [-0.3, -0.3, 0.3],
] as const;

/**
 * Gives a function for the sRGB colour of a triangle where it is nearest to a point, as 0xBBGGRR, or -1 where its
 * texture is clear. A texture is averaged over a cell of size `spacing`, or its edges would be jagged.
 */
export function samplerOf(soup: Soup, spacing: number): (index: number, x: number, y: number, z: number) => number {
  const triangle = new Triangle();
  const { weights } = triangle;
  const vertices = new Uint32Array(3);
  const linear = new Float64Array(3);
  const blend = (values: Float32Array, stride: number, offset: number): number =>
    weights[0] * values[stride * vertices[0] + offset] +
    weights[1] * values[stride * vertices[1] + offset] +
    weights[2] * values[stride * vertices[2] + offset];

  /** Sets `linear` to the mean of the texels round a point, and returns whether any of them can be seen. */
  function readTexture({ pixels, uvs, transform, wrap }: Texture, x: number, y: number, z: number): boolean {
    let seen = 0;
    linear.fill(0);
    for (const tap of TAPS) {
      triangle.approach(x + tap[0] * spacing, y + tap[1] * spacing, z + tap[2] * spacing);
      const u = blend(uvs, 2, 0);
      const v = blend(uvs, 2, 1);
      const column = pixelAlong(transform[0] * u + transform[1] * v + transform[2], wrap[0], pixels.width);
      const row = pixelAlong(transform[3] * u + transform[4] * v + transform[5], wrap[1], pixels.height);
      const texel = 4 * (row * pixels.width + column);
      if (pixels.data[texel + 3] < LEAST_ALPHA) continue;
      seen++;
      for (let channel = 0; channel < 3; channel++)
        linear[channel] += (LINEAR[pixels.data[texel + channel]] - linear[channel]) / seen;
    }
    return seen > 0;
  }

  return (index, x, y, z): number => {
    const { paint, indices } = soup.parts[soup.partOf[index]];
    const { factor, vertexColours, texture } = paint;
    for (let corner = 0; corner < 3; corner++) vertices[corner] = indices[soup.startOf[index] + corner];
    triangle.load(soup.corners, index);
    if (!texture) linear.fill(1);
    else if (!readTexture(texture, x, y, z)) return -1;
    if (vertexColours) triangle.approach(x, y, z);
    let colour = 0;
    for (let channel = 0; channel < 3; channel++) {
      const tint = vertexColours ? blend(vertexColours.values, vertexColours.stride, channel) : 1;
      colour |= toLevel(factor[channel] * linear[channel] * tint) << (8 * channel);
    }
    return colour;
  };
}
