import { finish } from '../../src/math/job.ts';
import { cast } from '../../src/specimens/custom/index.ts';

export const svgOf = (shapes, attributes = 'viewBox="-2 -2 104 104"') => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${shapes}</svg>`;
export const svgAddress = (shapes) => `data:image/svg+xml,${encodeURIComponent(svgOf(shapes))}`;

/** A canvas with a path, in SVG's notation, filled on it. Overlaps are holes. */
export function canvasOf(path, { size = 300, background, colour = '#d21' } = {}) {
  const canvas = new OffscreenCanvas(size, size), context = canvas.getContext('2d');
  if (background) Object.assign(context, { fillStyle: background }).fillRect(0, 0, size, size);
  context.scale(size / 100, size / 100);
  context.clip(new Path2D(path), 'evenodd');
  Object.assign(context, { fillStyle: colour }).fillRect(0, 0, 100, 100);
  return canvas;
}

export function castPath(path) {
  const pixels = canvasOf(path).getContext('2d').getImageData(0, 0, 300, 300);
  return finish(cast({ pixels, background: null, grain: 1, isWord: false }));
}

/** By Euler's formula. */
export const holesIn = ({ skin: { positions, triangles } }) => 1 - (positions.length / 3 - triangles.length / 6) / 2;
