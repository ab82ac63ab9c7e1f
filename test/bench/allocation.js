import { cakeFrame, meltingFrame } from './cake.js';
import { busyFrame, inertDevice } from './frames.js';
import { piecesFrame, pressingFrame } from './press.js';
import { bytesPerCall } from './timing.js';

for (const [variant, isAtCap] of [['melon-slice', false], ['melon-slice', true], ['whole-orange', false]]) {
  const bytes = bytesPerCall(await busyFrame(inertDevice(), variant, isAtCap));
  console.log(`Allocated per frame, ${variant} ${isAtCap ? 'at the cap' : 'uncut'}: ${bytes.toFixed(0)} bytes`);
}
for (const [name, frame] of [['pressing', pressingFrame], ['in pieces', piecesFrame]]) {
  console.log(`Allocated per frame, press ${name}: ${bytesPerCall(await frame(inertDevice(), 'fig')).toFixed(0)} bytes`);
}
for (const [name, frame] of [['lit', (device) => cakeFrame(device, false)], ['melting', meltingFrame], ['in pieces', (device) => cakeFrame(device, true)]]) {
  console.log(`Allocated per frame, cake ${name}: ${bytesPerCall(await frame(inertDevice())).toFixed(0)} bytes`);
}
process.exit(0);
