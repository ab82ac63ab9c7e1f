// npm run bench [-- SUBJECT...]. The benchmarks import the engine, whose shaders and WebAssembly need the build's plug-ins, so they are bundled first.
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { build } from 'vite';

const OUT = 'node_modules/.cache/jelly-bench';
const BENCHMARKS = ['speed', 'allocation'];
const SUBJECTS = process.argv.length > 2 ? process.argv.slice(2) : ['cube', 'melon-slice', 'whole-melon', 'whole-orange', 'custom', 'press', 'cake'];
/** Node starts four compiler threads whatever the machine has. A browser leaves the main thread a core, and so do we. */
const POOL = `--v8-pool-size=${Math.max(1, availableParallelism() - 1)}`;

await build({
  logLevel: 'warn',
  build: { ssr: true, outDir: OUT, rolldownOptions: { input: BENCHMARKS.map((name) => `test/bench/${name}.js`) } },
});
for (const subject of SUBJECTS) {
  for (const name of BENCHMARKS) execFileSync(process.execPath, [POOL, `${OUT}/${name}.js`, subject], { stdio: 'inherit' });
}
