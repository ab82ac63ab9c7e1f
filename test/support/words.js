// Node has no canvas. The pictures in words/ are what `drawWords` gave in Chromium, in P052 and Liberation Sans.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { finish } from '../../src/math/job.ts';
import { cast } from '../../src/specimens/custom/index.ts';

/** `name` is a picture's, such as `sale-serif`. */
export function castWord(name, pose = 'flat') {
  const { width, height, data } = PNG.sync.read(readFileSync(`test/support/words/${name}.png`));
  const pixels = { width, height, data: new Uint8ClampedArray(data) };
  return finish(cast({ pixels, background: null, grain: 1, isWord: true }, pose));
}

const castings = new Map();

export function castWordOnce(name, pose = 'flat') {
  const key = `${name} ${pose}`;
  if (!castings.has(key)) castings.set(key, castWord(name, pose));
  return castings.get(key);
}
