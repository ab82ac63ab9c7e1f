import { minify } from 'terser';
import { build, type Rolldown } from 'vite';
import { slim } from './plugins/slim.ts';
import { privateNames } from './private-names.ts';

const BANNER = '/*! jelly-elements, MIT. Includes Lit (BSD-3-Clause, (c) Google LLC) and wgpu-matrix (MIT, (c) Gregg Tavares). */';

const PRIVATE_NAMES = privateNames();

/** One self-contained script. It is wrapped in a function and exports nothing, so it runs as a classic script or a module. A second minifier squeezes out 2% more, slowly. */
export async function bundle(entry: string, squeezed: boolean = true): Promise<string> {
  const result = await build({
    logLevel: 'warn',
    plugins: [slim()],
    build: { write: false, target: 'es2022', modulePreload: false, rolldownOptions: { input: entry, output: { format: 'iife', minify: { mangleProps: { include: PRIVATE_NAMES } } } } },
  });
  const [{ code: bundled }] = (result as Rolldown.RolldownOutput).output;
  const { code = '' } = squeezed ? await minify(bundled, { ecma: 2020 }) : { code: bundled };
  // A host may serve the file in any character set, so it holds only ASCII.
  const escaped = code.replaceAll(/[\u0080-\uFFFF]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
  // It may be joined to a script that ends without a semicolon.
  return `${BANNER}\n;${escaped}`;
}
