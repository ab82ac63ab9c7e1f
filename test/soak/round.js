import { seededRandom } from '../../src/math/random.ts';
import { QUALITIES } from '../../src/render/quality.ts';
import { Renderer } from '../../src/render/renderer.ts';
import { distortionOf } from '../support/shape.js';
import { TallyGpu } from '../support/tally-gpu.js';
import { Player } from './player.js';
import { TOYS } from './toys.js';

const SLEEP_WITHIN_SECONDS = 10;
const CEILING = 16;

function demand(isSo, fault) {
  if (!isSo) throw new Error(fault);
}

function inspect({ jelly: { world, pieces } }, reach) {
  demand(world.rescues === 0, 'The NaN guard was used.');
  for (const {
    id,
    body: {
      fit: { centre },
      box,
    },
  } of pieces) {
    const isOnStage = Math.hypot(centre[0], centre[2]) < reach && box.min[1] >= 0 && box.max[1] < CEILING;
    if (!isOnStage)
      throw new Error(`Piece ${id} left the stage, at ${[...centre].map((part) => part.toFixed(2)).join(', ')}.`);
  }
}

/** The `revision` at which each sleeping body's shape was last checked. */
const checkedRevisions = new WeakMap();

/** Checks each piece as it falls asleep, since a later cut or reset would hide a knot. */
function inspectShapes({ jelly: { pieces } }, limit) {
  for (const { id, body } of pieces) {
    if (limit === Infinity || !body.asleep || checkedRevisions.get(body) === body.revision) continue;
    checkedRevisions.set(body, body.revision);
    const distortion = distortionOf(body);
    demand(distortion < limit, `Piece ${id} sleeps ${distortion.toFixed(2)} out of shape, over ${limit.toFixed(2)}.`);
  }
}

function comeToRest(player) {
  const { toy } = player,
    limit = player.seconds + SLEEP_WITHIN_SECONDS;
  // A starved planner can keep the knife in its groove for longer than the limit.
  player.workPerFrame = Infinity;
  player.call('cancel');
  player.wait(1.5);
  while (!toy.jelly.world.asleep && player.seconds < limit) player.wait(0.1);
  const awake = toy
    .listPieces()
    .filter(({ asleep }) => !asleep)
    .map(({ id }) => id);
  demand(
    awake.length === 0,
    `Pieces ${awake.join(', ')} were still awake ${SLEEP_WITHIN_SECONDS} s after the last move.`,
  );
  demand(
    Object.values(toy.measure()).every((value) => !Number.isNaN(value)),
    'A readout is NaN.',
  );
}

/**
 * One jelly's life, from a change of variant to the next: random play, then sleep. A seed and a round's number decide
 * all of it.
 * Gives the `fault`, if there was one, and the `commands` that led to it.
 */
export async function playRound(toyName, seed, round, seconds) {
  const rules = TOYS[toyName],
    random = seededRandom(seed * 1000 + round),
    gpu = new TallyGpu();
  const { name, toy } = await rules.start(round, seed * 1000 + round, random);
  const renderer = new Renderer(gpu, gpu.createScreen(), rules.programs),
    { heap } = toy.jelly.world.kernel;
  await renderer.compile(toy.anatomy);
  renderer.resize(1280, 720, QUALITIES.high);
  const reach = rules.reach(toy),
    wholeBytes = heap.bytesInUse;
  const player = new Player(toy, {
    random,
    workPerFrame: [3, 20, Infinity][round % 3],
    draw: () => renderer.draw(toy.describe(0.5)),
    inspect() {
      inspect(toy, reach);
      inspectShapes(toy, rules.maxDistortion(toy));
    },
  });
  const outcome = { name, player, fault: null };
  try {
    const moves = rules.moves(player);
    while (player.seconds < seconds) player.improvise(moves);
    rules.finish?.(player);
    comeToRest(player);
    Object.assign(outcome, toy.measure());
    player.call('reset');
    demand(
      heap.bytesInUse === wholeBytes,
      `After a reset the solver holds ${heap.bytesInUse} bytes, not ${wholeBytes}.`,
    );
    renderer.destroy();
    demand(gpu.bytes === 0, `${gpu.bytes} bytes were left on the GPU.`);
  } catch (error) {
    outcome.fault = error;
  }
  return outcome;
}
