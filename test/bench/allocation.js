import { cakeFrame, meltingFrame } from './cake.js';
import { busyFrame, inertDevice } from './frames.js';
import { piecesFrame, pressingFrame } from './press.js';
import { bytesPerCall } from './timing.js';

const [subject] = process.argv.slice(2);
const FRAMES = {
  cube: {},
  // It steps and draws with the whole fruits' code.
  custom: {},
  press: { pressing: (device) => pressingFrame(device, 'fig'), 'in pieces': (device) => piecesFrame(device, 'fig') },
  cake: { lit: (device) => cakeFrame(device, false), melting: meltingFrame, 'in pieces': (device) => cakeFrame(device, true) },
}[subject] ?? { uncut: (device) => busyFrame(device, { variant: subject }, false) };

for (const [name, frame] of Object.entries(FRAMES)) console.log(`  Allocated per frame, ${name}: ${bytesPerCall(await frame(inertDevice())).toFixed(0)} bytes`);
process.exit(0);
