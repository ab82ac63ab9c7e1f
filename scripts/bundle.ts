import { minify } from 'terser';
import { chunksOf } from './chunks.ts';
import { privateSlots, SLOT } from './plugins/private-slots.ts';
import { privateNames } from './private-names.ts';

const BANNER =
  '/*! jelly-elements, MIT. Includes Lit (BSD-3-Clause, (c) Google LLC) and wgpu-matrix (MIT, (c) Gregg Tavares). */';

const ELEMENT_NAMES = privateNames(['src', 'components']);
/** A standalone page shows a little more, in its hooks. */
const PAGE_NAMES = privateNames(['src', 'components', 'demo']);

/**
 * One self-contained script. It is wrapped in a function and exports nothing, so it runs as a classic script or a
 * module. A second minifier squeezes out 3% more, slowly.
 */
export async function bundle(entry: string, squeezed: boolean = true): Promise<string> {
  const include = new RegExp(`^(?:${[SLOT, ...(entry.startsWith('demo') ? PAGE_NAMES : ELEMENT_NAMES)].join('|')})$`);
  const [{ code: bundled }] = await chunksOf({
    plugins: [privateSlots()],
    build: { rolldownOptions: { input: entry, output: { format: 'iife', minify: { mangleProps: { include } } } } },
  });
  const { code = '' } = squeezed
    ? await minify(bundled, { ecma: 2020, compress: { passes: 2, unsafe_arrows: true, unsafe_methods: true } })
    : { code: bundled };
  // A host may serve the file in any character set, so it holds only ASCII.
  const escaped = code.replaceAll(
    /[\u0080-\uFFFF]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  // It may be joined to a script that ends without a semicolon.
  return `${BANNER}\n;${escaped}`;
}
