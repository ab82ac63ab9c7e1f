import type { Triple } from '../../src/math/space.ts';

/** Makes a 2D context, on a canvas of its own, whose pixels are quick to read back. */
export const readableContext = (width: number, height: number): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;

/** Paints CSS colours one over another, bottom first, and gives the result in sRGB from 0 to 255. */
export function toSrgb(layers: readonly string[]): Triple {
  const context = readableContext(1, 1);
  for (const colour of layers) {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return [red, green, blue];
}
