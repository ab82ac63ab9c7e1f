// npm run bench:browser [-- start play] [TOY...] [--runs N]
import { spawnSync } from 'node:child_process';
import { chromiumOptions } from './chromium.ts';

const env = { ...process.env, CHROME_PATH: chromiumOptions().executablePath };
const { status } = spawnSync(process.execPath, ['test/bench/browser/index.js', ...process.argv.slice(2)], {
  env,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
