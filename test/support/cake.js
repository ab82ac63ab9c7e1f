import { seededRandom } from '../../src/math/random.ts';
import { simdKernel } from '../../src/physics/kernel/kernel.ts';
import { rainbowCake } from '../../src/specimens/rainbow-cake/index.ts';
import { Cake } from '../../src/toys/cake/cake.ts';
import { meshOnce, VIEW } from './study.js';

export const CAKE_DEFAULTS = {
  tool: 'hand',
  firmness: 0.5,
  wobble: 0.5,
  palette: 'rainbow',
  candles: 5,
  lit: false,
  lightsOff: false,
  cinema: false,
  demo: false,
  demoTime: null,
  reducedMotion: false,
  seed: 1,
};
export const TOP = 2.85;

export const cakeGeometry = () => meshOnce(rainbowCake).geometries[0];

/** A cake with no renderer. It records its events and its sounds, and `set` changes its settings. */
export async function makeCake({ view = VIEW, kernel, speaker, ...changes } = {}) {
  const events = [],
    sounds = [];
  speaker ??= {
    play: (effect, strength, pitch) => sounds.push({ effect, strength, pitch }),
    sustain: (drone, level) => sounds.push({ drone, level }),
  };
  let lastId = 0,
    settings = { ...CAKE_DEFAULTS, ...changes };
  const parts = {
    ...meshOnce(rainbowCake),
    nextId: () => ++lastId,
    speaker,
    kernel: kernel ?? (await simdKernel()),
    emit: (name, detail) => events.push({ name, detail }),
  };
  const cake = new Cake(parts, settings);
  cake.camera.setView(view, view);
  return Object.assign(cake, { events, sounds, set: (more) => cake.configure((settings = { ...settings, ...more })) });
}

export function play(cake, seconds, eachStep) {
  for (let step = 0; step < Math.round(seconds * 120); step++) {
    while (cake.work());
    cake.step();
    cake.ease(1 / 120);
    eachStep?.(step);
  }
}

/** Runs until the bodies sleep, and gives the seconds that took, or Infinity past the limit. */
export function rest(cake, limit = 10) {
  for (let step = 1; step <= limit * 120; step++) {
    play(cake, 1 / 120);
    if (cake.jelly.world.asleep && !cake.isCutting) return step / 120;
  }
  return Infinity;
}

export async function restingCake(settings) {
  const cake = await makeCake(settings);
  rest(cake);
  cake.events.length = cake.sounds.length = 0;
  return cake;
}

export const detailsOf = (cake, wanted) =>
  cake.events.filter(({ name }) => name === wanted).map(({ detail }) => detail);

export function strokeBetween(cake, from, to) {
  const [a, b] = [from, to].map((point) => cake.camera.project(point));
  return { x1: a.x, y1: a.y, x2: b.x, y2: b.y };
}

/** From a point of the top, out over the foot of the cake on a heading. 0 is toward the viewer. */
export const radialStroke = (cake, heading, [x, z] = [0, 0]) =>
  strokeBetween(cake, [x, TOP, z], [1.5 * Math.sin(heading), 0.8, 1.5 * Math.cos(heading)]);

export const smallest = (cake) => cake.jelly.pieces.toSorted((a, b) => a.geometry.volume - b.geometry.volume)[0];

/** Presses on a world point and drags by so many pixels. The button stays down. */
export function drag(cake, point, right, down, seconds, eachStep) {
  const { x, y } = cake.camera.project(point);
  if (!cake.press(x, y, 20)) return;
  play(cake, seconds, (step) => {
    const share = (step + 1) / Math.round(seconds * 120);
    cake.move(x + right * share, y + down * share);
    eachStep?.();
  });
}

export function torchAt(cake, point, seconds, eachStep) {
  cake.set({ tool: 'torch' });
  drag(cake, point, 0, 0, seconds, eachStep);
  cake.release();
  cake.set({ tool: 'hand' });
}

/** Some start on top of a piece and leave a slit; the rest go right across. */
export function randomCakeStroke(cake, random) {
  const pieces = cake.listPieces();
  const { center, max } = [0, 1]
    .map(() => pieces[Math.floor(random() * pieces.length)])
    .toSorted((a, b) => b.restVolume - a.restVolume)[0];
  const [x, z] = [0, 2].map((axis) => center[axis] + (random() - 0.5) * 0.9),
    angle = random() * 2 * Math.PI;
  const at = (along) => [x + Math.cos(angle) * along, max[1] - 0.05, z + Math.sin(angle) * along];
  return strokeBetween(cake, at(random() < 0.45 ? 0 : -2.5), at(2.5));
}

/**
 * Cuts at random up to ten pieces. On even seeds the cake is melted first, and on every third its pieces are moved
 * about.
 */
export function cutToCap(cake, seed, eachStep) {
  const random = seededRandom(seed);
  if (seed % 2 === 0)
    for (const point of [
      [0.3, TOP, 0.2],
      [-0.6, 1.2, 1.35],
    ])
      torchAt(cake, point, 2.5, eachStep);
  for (let attempt = 0; attempt < 200 && cake.jelly.pieces.length < 10; attempt++) {
    if (!cake.cut(randomCakeStroke(cake, random))) continue;
    play(cake, 0.65, eachStep);
    if (seed % 3 !== 0 || random() < 0.5) continue;
    drag(cake, [...smallest(cake).body.fit.centre], (random() - 0.5) * 400, (random() - 0.6) * 200, 0.4, eachStep);
    cake.release();
    play(cake, 0.5, eachStep);
  }
}
