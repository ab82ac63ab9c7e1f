import { buildFiles } from '../build-files.ts';

const NOTICES = { 'wgpu-matrix': 'MIT, (c) Gregg Tavares', fzstd: 'MIT, (c) Arjun Barrett' };

const noticesFor = (moduleIds: readonly string[]): string =>
  Object.entries(NOTICES)
    .filter(([name]) => moduleIds.some((id) => id.includes(`/${name}/`)))
    .map(([name, notice]) => `/*! Includes ${name} (${notice}). */`)
    .join('\n');

/**
 * The ES modules by file name: one for each entry, one for all, and the chunks that they share. Minifying is left to
 * the app's own bundler.
 */
export function modules(entries: readonly string[]): Promise<Record<string, string>> {
  return buildFiles({
    build: {
      target: 'es2022',
      minify: false,
      sourcemap: true,
      lib: {
        entry: {
          index: 'components/index.ts',
          ...Object.fromEntries(entries.map((entry) => [entry, `components/${entry}/index.ts`])),
        },
        formats: ['es'],
      },
      rolldownOptions: {
        external: /^lit(\/|$)/,
        output: {
          entryFileNames: '[name].js',
          chunkFileNames: 'chunks/[hash].js',
          postBanner: ({ moduleIds }) => noticesFor(moduleIds),
        },
      },
    },
  });
}
