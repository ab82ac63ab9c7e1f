// npm run soak -- [study] [press] [cake] [--seed N] [--minutes N] [--round N]
import { parseArgs } from 'node:util';
import { megabytesInUse } from '../support/memory.js';
import { playRound } from './round.js';
import { TOYS } from './toys.js';

const ROUND_SECONDS = 90;
const TUGS_PER_ROUND = 2;
/** By then every variant has been meshed, and most code compiled. */
const WARM_UP_ROUNDS = 7;
const TOLERATED_GROWTH_MB = 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string' }, minutes: { type: 'string', default: '30' }, round: { type: 'string' } },
});
const seed = Number(values.seed ?? Math.ceil(Math.random() * 1e6)),
  minutes = Number(values.minutes),
  onlyRound = values.round === undefined ? null : Number(values.round);
const toyNames = positionals.length > 0 ? positionals : Object.keys(TOYS);
if (
  !toyNames.every((name) => name in TOYS) ||
  !Number.isInteger(seed) ||
  !(minutes > 0) ||
  !Number.isInteger(onlyRound ?? 0)
) {
  console.error(
    `The toys are ${Object.keys(TOYS).join(', ')}. --seed and --round take a whole number, and --minutes a positive one.`,
  );
  process.exit(2);
}

function fail(text, replay) {
  console.log(`FAILED on seed ${seed}: ${text}\nReplay: npm run soak -- ${replay}`);
  process.exitCode = 1;
}

/** Gives the simulated seconds. */
async function report(toyName, round) {
  const { name, player, fault, pieces } = await playRound(toyName, seed, round, ROUND_SECONDS, TUGS_PER_ROUND);
  const title = `${toyName}, round ${round} (${name})`;
  if (!fault) console.log(`${title}: ${player.commands.length} commands; ${pieces} pieces asleep`);
  else {
    console.log(player.commands.slice(onlyRound === null ? -12 : 0).join('\n'));
    fail(`${title}, at ${player.seconds.toFixed(2)} s: ${fault.stack}`, `${toyName} --seed ${seed} --round ${round}`);
  }
  return player.seconds;
}

async function soak(toyName) {
  const megabytes = [];
  for (let round = 0, seconds = 0; seconds < minutes * 60; round++) {
    seconds += await report(toyName, round);
    megabytes.push(await megabytesInUse());
  }
  const warm = Math.max(...megabytes.slice(0, WARM_UP_ROUNDS)),
    last = Math.min(...megabytes.slice(-WARM_UP_ROUNDS));
  console.log(`${toyName}: ${warm.toFixed(1)} MB in use when warm, and ${last.toFixed(1)} MB at the end`);
  if (last > warm + TOLERATED_GROWTH_MB)
    fail(`${toyName}: memory grew.`, `${toyName} --seed ${seed} --minutes ${minutes}`);
}

console.log(`Seed ${seed}`);
for (const toyName of toyNames) await (onlyRound === null ? soak(toyName) : report(toyName, onlyRound));
