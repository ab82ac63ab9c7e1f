import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { build } from 'vite';

/**
 * Bundles a script that imports the engine, whose shaders and WebAssembly need the build's plug-ins. Gives a way to run
 * it.
 */
export async function bundleForNode(script: string): Promise<(flags: string[], values: string[]) => void> {
  const outDir = `node_modules/.cache/jelly-${basename(script, '.js')}`;
  await build({ logLevel: 'warn', build: { ssr: true, outDir, rolldownOptions: { input: script } } });
  return (flags, values): void => {
    const { status } = spawnSync(process.execPath, [...flags, `${outDir}/${basename(script)}`, ...values], {
      stdio: 'inherit',
    });
    if (status !== 0) process.exit(status ?? 1);
  };
}
