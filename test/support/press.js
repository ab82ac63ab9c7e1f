import { finish } from '../../src/math/job.ts';
import { simdKernel } from '../../src/physics/kernel/kernel.ts';
import { GUMMIES, SETUPS } from '../../src/toys/press/catalogue.ts';
import { POST_OFFSET } from '../../src/toys/press/constants.ts';
import { fitUnderPlaten } from '../../src/toys/press/fitting.ts';
import { POST, RAM } from '../../src/toys/press/machine-model.ts';
import { Press } from '../../src/toys/press/press.ts';
import { run, settle, VIEW } from './study.js';

const fitted = new Map();

function fitOnce(specimen) {
  if (!fitted.has(specimen)) fitted.set(specimen, finish(fitUnderPlaten(specimen)));
  return fitted.get(specimen);
}

export const gummyGeometry = (fruit) => fitOnce(GUMMIES[fruit]).geometries[0];

/** A press with no renderer. It records its events and its sounds. */
export async function makePress({
  fruit = 'watermelon',
  specimen = GUMMIES[fruit],
  fitting = fitOnce(specimen),
  seed = 1,
  reducedMotion = false,
  paused = false,
  view = VIEW,
  kernel,
  speaker,
} = {}) {
  const events = [],
    sounds = [];
  speaker ??= {
    play: (effect, strength) => sounds.push({ effect, strength }),
    sustain: (drone, level) => sounds.push({ drone, level }),
  };
  let lastId = 0;
  const parts = { ...fitting, fruit, setup: SETUPS[fruit], nextId: () => ++lastId, speaker };
  const press = new Press(
    { ...parts, kernel: kernel ?? (await simdKernel()), emit: (name, detail) => events.push({ name, detail }) },
    { seed, reducedMotion, paused },
  );
  press.camera.setView(view, view);
  return Object.assign(press, { events, sounds });
}

export async function restingPress(settings) {
  const press = await makePress(settings);
  settle(press);
  press.events.length = press.sounds.length = 0;
  return press;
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

/** How far the deepest node is inside the platen, the ram or a post. */
export function deepestInSteel(press) {
  const { gap } = press.machine,
    { frameYaw } = press.machine.setup;
  const [postX, postZ] = [POST_OFFSET * Math.cos(frameYaw), -POST_OFFSET * Math.sin(frameYaw)];
  const { halfX, halfZ, radius, height, rim } = press.parts.platen;
  let deepest = 0;
  for (const { positions, nodeCount } of press.jelly.world.bodies) {
    for (let at = 0; at < nodeCount * 4; at += 4) {
      const x = positions[at],
        y = positions[at + 1],
        z = positions[at + 2],
        fromAxis = Math.hypot(x, z);
      const fromCore = Math.hypot(Math.max(Math.abs(x) - halfX, 0), Math.max(Math.abs(z) - halfZ, 0));
      const inPlaten = Math.min(y - gap, gap + height - y, radius - rim - fromCore);
      const inPost = POST.radius - Math.min(Math.hypot(x - postX, z - postZ), Math.hypot(x + postX, z + postZ));
      deepest = Math.max(deepest, inPlaten, inPost, Math.min(y - gap, RAM.radius - fromAxis), -y);
    }
  }
  return deepest;
}

/** The ids of the pieces whose middle is outside the camera's free rectangle. */
export function outOfView(press) {
  const { x, y, width, height } = press.camera.free;
  const isOut = (point) => !point || point.x < x || point.x > x + width || point.y < y || point.y > y + height;
  return press
    .listPieces()
    .filter(({ center }) => isOut(press.camera.project(center)))
    .map(({ id }) => id);
}

/** Drops the pieces one by one within a radius of the platen's axis. */
export function heapUp(press, radius, random) {
  for (const { body } of press.jelly.pieces) {
    const angle = random() * 2 * Math.PI,
      out = radius * Math.sqrt(random());
    body.place([out * Math.cos(angle), 1.2, out * Math.sin(angle)], body.fit.rotation);
    run(press, 0.35);
  }
}
