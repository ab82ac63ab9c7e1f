import { CAKE_PROGRAMS } from '../../src/toys/cake/catalogue.ts';
import { cutToCap, drag, play, radialStroke, restingCake, strokeBetween, TOP } from '../support/cake.js';
import { SILENCE } from '../support/sound.js';
import { frameOf, keptBusy, strokeFrames, workForAFrame } from './frames.js';

export async function cakeFrame(device, inPieces) {
  const cake = await restingCake({ lit: true, speaker: SILENCE });
  if (inPieces) cutToCap(cake, 5);
  return keptBusy(cake, await frameOf(cake, device, CAKE_PROGRAMS), inPieces ? 0.35 : 0);
}

/** With the torch on the jelly, drips running and sprinkles stuck. */
export async function meltingFrame(device) {
  const cake = await restingCake({ lit: true, tool: 'torch', speaker: SILENCE });
  cake.blow(1);
  play(cake, 3);
  drag(cake, [0.5, 2.3, 0.8], 0, 0, 2);
  return keptBusy(cake, await frameOf(cake, device, CAKE_PROGRAMS), 0);
}

/** The slowest frame of each of two cuts for each heading: a slit, and then a wedge or halves. */
export async function cakeCutFrames(device, headings) {
  const slowest = [];
  for (const heading of headings) {
    const cake = await restingCake({ tool: 'knife', speaker: SILENCE });
    const frame = await frameOf(cake, device, CAKE_PROGRAMS);
    for (let count = 0; count < 60; count++) {
      frame();
      workForAFrame(() => cake.work());
    }
    for (const stroke of [
      radialStroke(cake, heading),
      heading > 0 ? radialStroke(cake, heading + 0.8) : strokeBetween(cake, [-2, TOP, -0.4], [2, TOP, -0.3]),
    ]) {
      slowest.push(Math.max(...strokeFrames(cake, frame, stroke, () => cake.cutter.cut)));
    }
  }
  return slowest;
}
