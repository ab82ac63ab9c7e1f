import type { Triple } from '../../src/math/space.ts';

/** A canvas whose pixels are to be read. */
export const readableContext = (width: number, height: number): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;

/** Lets the browser lay CSS colours one over another, and turn the result into sRGB. */
export function toSrgb(layers: readonly string[]): Triple {
  const context = readableContext(1, 1);
  for (const colour of layers) {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return [red, green, blue];
}
