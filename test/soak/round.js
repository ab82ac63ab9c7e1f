import { seededRandom } from '../../src/math/random.ts';
import { QUALITIES } from '../../src/render/quality.ts';
import { Renderer } from '../../src/render/renderer.ts';
import { TallyGpu } from '../support/tally-gpu.js';
import { Player } from './player.js';
import { comeToRest, demand, inspectSleepers, restAfterTug } from './rest.js';
import { TOYS } from './toys.js';

const CEILING = 16;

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

/**
 * One jelly's life, from a change of variant to the next: random play, sleep, a reset, and some hard `tugs`. A seed and
 * a round's number decide all of it.
 * Gives the `fault`, if there was one, and the `commands` that led to it.
 */
export async function playRound(toyName, seed, round, seconds, tugs = 0) {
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
      inspectSleepers(toy, rules.maxDistortion(toy));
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
    for (let tug = 0; tug < tugs; tug++) restAfterTug(player);
    renderer.destroy();
    demand(gpu.bytes === 0, `${gpu.bytes} bytes were left on the GPU.`);
  } catch (error) {
    outcome.fault = error;
  }
  return outcome;
}
