import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';

/** Keeps a screenshot in stills/, for a person to look at. */
export function keep(name, png) {
  const path = `stills/${name}.png`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, png);
}

/**
 * Of the screenshot's pixels at which `pick()` finds jelly, the share that is vividly coloured, as no paper, steel or
 * blank canvas is. With `upsideDown`, it looks where that jelly would be if the element's picture were flipped.
 */
export async function jellyShown(toy, png, { upsideDown = false } = {}) {
  const points = await toy.run((element, isFlipped) => {
    const { x: left, y: top, width, height } = element.getBoundingClientRect();
    const hits = [];
    for (let y = 0; y < height; y += 14) {
      for (let x = 0; x < width; x += 14)
        if (element.pick(x, y)) hits.push([left + x, top + (isFlipped ? height - 1 - y : y)]);
    }
    return hits;
  }, upsideDown);
  const { data, width } = PNG.sync.read(Buffer.from(png));
  const vivid = points.filter(([x, y]) => {
    const start = 4 * (Math.round(toy.corner.y + y) * width + Math.round(toy.corner.x + x));
    const colour = data.subarray(start, start + 3);
    return Math.max(...colour) - Math.min(...colour) > 0.35 * Math.max(...colour);
  });
  return vivid.length / Math.max(points.length, 1);
}
