import { finish } from '../../src/math/job.ts';
import { cast } from '../../src/specimens/custom/index.ts';

export const svgOf = (shapes, attributes = 'viewBox="-2 -2 104 104"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${shapes}</svg>`;
export const svgAddress = (shapes) => `data:image/svg+xml,${encodeURIComponent(svgOf(shapes))}`;

/** A canvas with a path, in SVG's notation, filled on it. Overlaps are holes. */
export function canvasOf(path, { size = 300, background, colour = '#d21' } = {}) {
  const canvas = new OffscreenCanvas(size, size),
    context = canvas.getContext('2d');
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

/** By Euler's formula. Edges are counted, because four triangles share one where a ridge grazes the mesher's grid. */
export function holesIn({ skin: { positions, triangles } }) {
  const edges = new Set(
    Array.from(triangles, (from, at) => {
      const to = triangles[at % 3 === 2 ? at - 2 : at + 1];
      return Math.min(from, to) * positions.length + Math.max(from, to);
    }),
  );
  return 1 - (positions.length / 3 - edges.size + triangles.length / 3) / 2;
}

/** A few rings, arcs and bars in a row, as the letters of a word would be. It needs no canvas. */
export function castScribble(count, random, pose) {
  const width = count * 100,
    height = 100,
    data = new Uint8ClampedArray(width * height * 4);
  const letters = Array.from({ length: count }, () => ({
    pen: 5 + random() * 7,
    heading: random() * 2 * Math.PI,
    gap: random() * 1.6,
    hasBar: random() < 0.5,
  }));
  for (let pixel = 0; pixel < width * height; pixel++) {
    const { pen, heading, gap, hasBar } = letters[Math.floor((pixel % width) / 100)],
      x = (pixel % 100) - 50,
      y = Math.floor(pixel / width) - 50;
    const along = x * Math.cos(heading) + y * Math.sin(heading),
      across = y * Math.cos(heading) - x * Math.sin(heading);
    const isRing = Math.abs(Math.hypot(x, y) - 32) < pen && along / 32 < 2 - gap * 1.2;
    if (isRing || (hasBar && Math.abs(across) < pen && Math.abs(along) < 34)) data.set([237, 28, 60, 255], pixel * 4);
  }
  return finish(cast({ pixels: { width, height, data }, background: null, grain: 1, isWord: true }, pose));
}

/** Lettering made of rectangles, each `[left, top, right, bottom]` in pixels. It needs no canvas. */
export function castBlocks(blocks, { pose, isRightToLeft } = {}) {
  const [width, height] = [2, 3].map((side) => Math.max(...blocks.map((block) => block[side])) + 10);
  const data = new Uint8ClampedArray(width * height * 4);
  for (const [left, top, right, bottom] of blocks)
    for (let y = top; y < bottom; y++) data.fill(255, (y * width + left) * 4, (y * width + right) * 4);
  return finish(
    cast({ pixels: { width, height, data }, background: null, grain: 1, isWord: true, isRightToLeft }, pose),
  );
}
