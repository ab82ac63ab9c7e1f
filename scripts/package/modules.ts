import { build, type Rolldown } from 'vite';
import { slim } from '../plugins/slim.ts';

const NOTICE = '/*! Includes wgpu-matrix (MIT, (c) Gregg Tavares). */';

/** The ES modules by file name: one for each entry, one for all, and the chunks that they share. Minifying is left to the app's own bundler. */
export async function modules(entries: readonly string[]): Promise<Record<string, string>> {
  const result = await build({
    logLevel: 'warn',
    plugins: [slim()],
    build: {
      write: false,
      target: 'es2022',
      minify: false,
      modulePreload: false,
      rolldownOptions: {
        input: { index: 'components/index.ts', ...Object.fromEntries(entries.map((entry) => [entry, `components/${entry}/index.ts`])) },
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
  return Object.fromEntries((result as Rolldown.RolldownOutput).output.flatMap((each) => (each.type === 'chunk' ? [[each.fileName, each.code]] : [])));
}
