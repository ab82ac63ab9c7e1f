// npm run bench [-- SUBJECT...]
import { availableParallelism } from 'node:os';
import { bundleForNode } from './engine-in-node.ts';

const SUBJECTS =
  process.argv.length > 2
    ? process.argv.slice(2)
    : [
        'cube',
        'melon-slice',
        'whole-melon',
        'whole-orange',
        'gummy-bear',
        'sculpture',
        'custom',
        'models',
        'press',
        'cake',
        'slow-phone',
      ];
/**
 * Node starts four compiler threads whatever the machine has. A browser leaves the main thread a core, and so do we.
 */
const FLAGS = [`--v8-pool-size=${Math.max(1, availableParallelism() - 1)}`, '--expose-gc'];

const speed = await bundleForNode('test/bench/speed.js'),
  memory = await bundleForNode('test/bench/memory.js');
for (const subject of SUBJECTS) {
  if (subject === 'custom' || subject === 'press') (await bundleForNode('test/bench/words.js'))([], []);
  if (subject === 'slow-phone') (await bundleForNode('test/bench/slow-phone.js'))([], []);
  else if (subject === 'models') (await bundleForNode('test/bench/models.js'))(FLAGS, []);
  else for (const run of subject === 'cube' ? [speed] : [speed, memory]) run(FLAGS, [subject]);
}
