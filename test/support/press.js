import { finish } from '../../src/math/job.ts';
import { simdKernel } from '../../src/physics/kernel/kernel.ts';
import { buildGummy } from '../../src/specimens/gummy.ts';
import { FRUITS, GUMMIES } from '../../src/toys/press/catalogue.ts';
import { Press } from '../../src/toys/press/press.ts';
import { run, settle, VIEW } from './study.js';

const moulds = {};
export const gummyMould = (fruit) => (moulds[fruit] ??= finish(buildGummy(GUMMIES[fruit])));

/** A press with no renderer, whose jelly has landed. It records its events and its sounds. */
export async function restingPress({ fruit = 'watermelon', seed = 1, reducedMotion = false, view = VIEW, kernel } = {}) {
  const events = [], sounds = [];
  const speaker = { play: (effect, strength) => sounds.push({ effect, strength }), sustain: (drone, level) => sounds.push({ drone, level }) };
  let lastId = 0;
  const parts = { fruit, gummy: GUMMIES[fruit], whole: gummyMould(fruit), anatomy: FRUITS.indexOf(fruit), nextId: () => ++lastId, speaker };
  const press = new Press({ ...parts, kernel: kernel ?? (await simdKernel()), emit: (name, detail) => events.push({ name, detail }) }, { seed, reducedMotion });
  press.camera.setView(view, view);
  settle(press);
  events.length = sounds.length = 0;
  return Object.assign(press, { events, sounds });
}

/** Holds the button until something is so, and gives the seconds that took, or Infinity. */
export function pressUntil(press, isDone, eachStep) {
  press.lower();
  for (let step = 0; step < 15 * 60; step++) {
    if (isDone()) return step / 60;
    run(press, 1 / 60, eachStep);
  }
  return Infinity;
}

export const pressToBurst = (press, eachStep) => pressUntil(press, () => press.phase === 'play', eachStep);
