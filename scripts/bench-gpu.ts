import { bundleForNode } from './engine-in-node.ts';

const bench = await bundleForNode('test/bench/gpu.js');
bench([], process.argv.slice(2));
