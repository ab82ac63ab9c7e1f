import { bundleForNode } from './engine-in-node.ts';

const soak = await bundleForNode('test/soak/soak.js');
soak(['--expose-gc'], process.argv.slice(2));
