import { busyFrame, inertDevice } from './frames.js';
import { bytesPerCall } from './timing.js';

for (const [what, isAtCap] of [['whole', false], ['at the cap', true]]) {
  console.log(`Allocated per frame, ${what}: ${bytesPerCall(await busyFrame(inertDevice(), isAtCap)).toFixed(0)} bytes`);
}
process.exit(0);
