import { finish } from '../../src/math/job.ts';
import { seededRandom } from '../../src/math/random.ts';
import { BodyProbe } from '../../src/physics/body-probe.ts';
import { simdKernel } from '../../src/physics/kernel/kernel.ts';
import { meshSpecimen } from '../../src/specimens/specimen.ts';
import { SPECIMENS } from '../../src/toys/study/catalogue.ts';
import { Study } from '../../src/toys/study/study.ts';

export const DEFAULTS = {
  tool: 'hand',
  variety: 'crimson',
  firmness: 0.5,
  damping: 0.5,
  showMesh: false,
  reducedMotion: false,
  seed: 1,
};
export const VIEW = { x: 0, y: 0, width: 1000, height: 700 };
export const THICKNESS = 0.58;

const meshed = new Map();

export function meshOnce(specimen) {
  if (!meshed.has(specimen)) meshed.set(specimen, finish(meshSpecimen(specimen)));
  return meshed.get(specimen);
}

export const wholeGeometry = (variant = 'melon-slice') => meshOnce(SPECIMENS[variant]).geometries[0];

/** A study with no renderer, which records its events and its sounds. A `casting` is any meshed specimen, in place of the variant. */
export async function makeStudy({ variant = 'melon-slice', casting, ...settings } = {}, kernel) {
  const events = [];
  const emit = (name, detail) => events.push({ name, detail });
  const sounds = [];
  const speaker = { play: (effect, strength, pitch, pan) => sounds.push({ effect, strength, pitch, pan }) };
  let lastId = 0;
  const parts = { ...(casting ?? meshOnce(SPECIMENS[variant])), speaker, nextId: () => ++lastId };
  const study = new Study({ ...parts, kernel: kernel ?? (await simdKernel()), emit }, { ...DEFAULTS, ...settings });
  study.camera.setView(VIEW, VIEW);
  return Object.assign(study, { events, sounds, specimen: parts.specimen });
}

export function run(study, seconds, eachStep) {
  for (let step = 0; step < Math.round(seconds * 60); step++) {
    while (study.work());
    study.step();
    study.ease(1 / 60);
    eachStep?.(step);
  }
}

/** Runs until it sleeps, and gives the seconds that took, or Infinity past the limit. */
export function settle(study, limit = 10) {
  for (let step = 0; step < limit * 60; step++) {
    if (!study.simulating) return step / 60;
    run(study, 1 / 60);
  }
  return Infinity;
}

export async function restingStudy(settings, kernel) {
  const study = await makeStudy(settings, kernel);
  settle(study);
  study.events.length = study.sounds.length = 0;
  return study;
}

/** The stroke that passes over a world point at an angle. */
export function strokeThrough(study, [x, y, z], angle, reach = 1.4) {
  const [from, to] = [-reach, reach].map((along) =>
    study.camera.project([x + Math.cos(angle) * along, y, z + Math.sin(angle) * along]),
  );
  return { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
}

/** The point over the middle of the first piece. */
export function topOf(study) {
  const { center, max } = study.listPieces()[0];
  return [center[0], max[1], center[2]];
}

export function randomStroke(study, random) {
  const pieces = study.listPieces();
  const pick = () => pieces[Math.floor(random() * pieces.length)];
  const { center, max } = [pick(), pick()].toSorted((a, b) => b.restVolume - a.restVolume)[0];
  const jitter = () => (random() - 0.5) * 0.3;
  return strokeThrough(
    study,
    [center[0] + jitter(), max[1], center[2] + jitter()],
    random() * Math.PI,
    (0.4 + random()) * study.specimen.scale,
  );
}

/** Grabs a piece, swings it and lets go at speed. */
export function randomThrow(study, random, eachStep) {
  const pieces = study.listPieces();
  const from = study.camera.project(pieces[Math.floor(random() * pieces.length)].center);
  if (!from || !study.press(from.x, from.y, 20)) return;
  const [dx, dy] = [(random() - 0.5) * 700, (random() - 0.8) * 400];
  const steps = 8 + Math.floor(random() * 20);
  study.twist((random() - 0.5) * 2);
  run(study, steps / 60, (step) => {
    study.move(from.x + (dx * step) / steps, from.y + (dy * step) / steps);
    eachStep?.();
  });
  study.release();
}

/** Cuts at random up to the cap, with throws in between. */
export function playToCap(study, seed, { throws = true, eachStep } = {}) {
  const random = seededRandom(seed);
  for (let attempt = 0; attempt < 400 && study.jelly.pieces.length < study.specimen.maxPieces; attempt++) {
    if (study.cut(randomStroke(study, random))) run(study, 1.15, eachStep);
    else if (attempt % 12 !== 0) continue;
    if (throws && random() < 0.6) randomThrow(study, random, eachStep);
    run(study, random() * 0.6, eachStep);
  }
}

/** How deep the deepest point of any piece lies inside another: of its nodes, or of its drawn skin. */
export function deepestOverlap(study, of = 'nodes') {
  const probe = new BodyProbe();
  let deepest = 0;
  for (const piece of study.jelly.pieces) {
    const [points, stride] =
      of === 'skin' ? [piece.skinnedPositions(), 3] : [piece.body.positions.subarray(0, piece.body.nodeCount * 4), 4];
    for (const { body } of study.jelly.pieces.filter((each) => each !== piece)) {
      for (let at = 0; at < points.length; at += stride) {
        for (let axis = 0; axis < 3; axis++) probe.point[axis] = points[at + axis];
        if (probe.measure(body)) deepest = Math.max(deepest, -probe.distance);
      }
    }
  }
  return deepest;
}
