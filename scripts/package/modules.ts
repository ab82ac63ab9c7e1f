import { chunksOf } from '../chunks.ts';

const NOTICE = '/*! Includes wgpu-matrix (MIT, (c) Gregg Tavares). */';

/**
 * The ES modules by file name: one for each entry, one for all, and the chunks that they share. Minifying is left to
 * the app's own bundler.
 */
export async function modules(entries: readonly string[]): Promise<Record<string, string>> {
  const chunks = await chunksOf({
    build: {
      minify: false,
      rolldownOptions: {
        input: {
          index: 'components/index.ts',
          ...Object.fromEntries(entries.map((entry) => [entry, `components/${entry}/index.ts`])),
        },
        external: /^lit(\/|$)/,
        preserveEntrySignatures: 'strict',
        output: {
          format: 'es',
          entryFileNames: '[name].js',
          chunkFileNames: 'chunks/[hash].js',
          postBanner: ({ moduleIds }) => (moduleIds.some((id) => id.includes('/wgpu-matrix/')) ? NOTICE : ''),
        },
      },
    },
  });
  return Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code]));
}
