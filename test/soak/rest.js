// What must be true of jelly that has come to rest.
import { depthIn } from '../support/overlap.js';
import { distortionOf } from '../support/shape.js';

/** How deep a node may sleep inside another piece, and inside its own. The smallest jelly is 0.4 thick. */
const MAX_OVERLAP = 0.05;
const MAX_SELF_OVERLAP = 0.1;
const SLEEP_WITHIN_SECONDS = 10;
/** After a hard tug a whole jelly has 4 s to stop, and then the time that it takes to be judged still. */
const TUG_SLEEP_WITHIN_SECONDS = 4.5;

export function demand(isSo, fault) {
  if (!isSo) throw new Error(fault);
}

const demandBelow = (value, limit, describe) =>
  demand(value < limit, `${describe(value.toFixed(3))}, over ${limit.toFixed(2)}.`);

/** The `revision` at which each sleeping body was last checked. */
const checkedRevisions = new WeakMap();

/** Checks each piece as it falls asleep, since a later cut or reset would hide a fault. */
export function inspectSleepers({ jelly: { pieces } }, maxDistortion) {
  for (const { id, body } of pieces) {
    if (!body.asleep || checkedRevisions.get(body) === body.revision) continue;
    checkedRevisions.set(body, body.revision);
    demand(body.invertedTets() === 0, `Piece ${id} sleeps with ${body.invertedTets()} tets inverted.`);
    demandBelow(distortionOf(body), maxDistortion, (gap) => `Piece ${id} sleeps ${gap} out of shape`);
    demandBelow(depthIn(body, body), MAX_SELF_OVERLAP, (depth) => `Piece ${id} sleeps with a flap ${depth} inside it`);
    for (const other of pieces) {
      if (other.body === body || !other.body.asleep) continue;
      const overlap = Math.max(depthIn(body, other.body), depthIn(other.body, body));
      demandBelow(overlap, MAX_OVERLAP, (depth) => `Pieces ${id} and ${other.id} sleep ${depth} inside each other`);
    }
  }
}

function awaitSleep(player, seconds, cause) {
  const { toy } = player,
    limit = player.seconds + seconds;
  // A cut or a poke that is on its way has not woken anything yet.
  player.wait(1.5);
  while (!toy.jelly.world.asleep && player.seconds < limit) player.wait(0);
  const awake = toy
    .listPieces()
    .filter(({ asleep }) => !asleep)
    .map(({ id }) => id);
  demand(awake.length === 0, `Pieces ${awake.join(', ')} were still awake ${seconds} s after ${cause}.`);
}

export function comeToRest(player) {
  // A starved planner can keep the knife in its groove for longer than the limit.
  player.workPerFrame = Infinity;
  player.call('cancel');
  awaitSleep(player, SLEEP_WITHIN_SECONDS, 'the last move');
  demand(
    Object.values(player.toy.measure()).every((value) => !Number.isNaN(value)),
    'A readout is NaN.',
  );
}

/** Call when the jelly is whole. */
export function restAfterTug(player) {
  comeToRest(player);
  player.drag(player.between(0.15, 0.6), 900);
  player.call('release');
  awaitSleep(player, TUG_SLEEP_WITHIN_SECONDS, 'a hard tug');
}
