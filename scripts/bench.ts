// npm run bench [-- SUBJECT...]
import { availableParallelism } from 'node:os';
import { bundleForNode } from './engine-in-node.ts';

const SUBJECTS = process.argv.length > 2 ? process.argv.slice(2) : ['cube', 'melon-slice', 'whole-melon', 'whole-orange', 'custom', 'press', 'cake'];
/** Node starts four compiler threads whatever the machine has. A browser leaves the main thread a core, and so do we. */
const POOL = `--v8-pool-size=${Math.max(1, availableParallelism() - 1)}`;

const speed = await bundleForNode('test/bench/speed.js'), memory = await bundleForNode('test/bench/allocation.js');
for (const subject of SUBJECTS) {
  speed([POOL], [subject]);
  memory([POOL, '--expose-gc'], [subject]);
}
