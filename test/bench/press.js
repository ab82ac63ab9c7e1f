import { PRESS_PROGRAMS } from '../../src/toys/press/catalogue.ts';
import { pressToBurst, pressUntil, restingPress } from '../support/press.js';
import { SILENCE } from '../support/sound.js';
import { frameOf, keptBusy } from './frames.js';
import { time } from './timing.js';

export async function pressingFrame(device, jelly) {
  const press = await restingPress({ ...jelly, speaker: SILENCE });
  pressUntil(press, () => press.squash > 0.5);
  press.stop();
  return keptBusy(press, await frameOf(press, device, PRESS_PROGRAMS), 0);
}

export async function piecesFrame(device, jelly) {
  const press = await restingPress({ ...jelly, speaker: SILENCE });
  pressToBurst(press);
  return keptBusy(press, await frameOf(press, device, PRESS_PROGRAMS), 0.35);
}

/** The milliseconds of the frame that bursts, on each of so many seeds. */
export async function burstFrames(device, jelly, seeds) {
  const times = [];
  for (let seed = 1; seed <= seeds; seed++) {
    const press = await restingPress({ ...jelly, seed, speaker: SILENCE });
    const frame = await frameOf(press, device, PRESS_PROGRAMS);
    press.lower();
    while (press.phase !== 'play') times[seed - 1] = time(frame);
  }
  return times;
}
