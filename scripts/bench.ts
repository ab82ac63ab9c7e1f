// The benchmark imports the engine, whose shaders and WebAssembly need the build's plug-ins, so it is bundled first.
import { spawnSync } from 'node:child_process';
import { build } from 'vite';

const OUT = 'node_modules/.cache/jelly-bench';
/** A young generation this large is not collected during the allocation count. */
const NODE_FLAGS = ['--expose-gc', '--min-semi-space-size=64', '--max-semi-space-size=64'];

await build({ logLevel: 'warn', build: { ssr: 'test/bench/main.js', outDir: OUT, rolldownOptions: { output: { entryFileNames: 'main.mjs' } } } });
process.exitCode = spawnSync(process.execPath, [...NODE_FLAGS, `${OUT}/main.mjs`], { stdio: 'inherit' }).status ?? 1;
