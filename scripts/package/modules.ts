import { buildFiles } from '../build-files.ts';
import { librariesIn } from '../notices.ts';

function noticesFor(moduleIds: readonly string[]): string {
  const libraries = librariesIn(moduleIds);
  return libraries && `/*! Includes ${libraries}. */`;
}

/** Minifying is left to the app's own bundler. */
function build(entry: Record<string, string>): Promise<Record<string, string>> {
  return buildFiles({
    build: {
      target: 'es2022',
      minify: false,
      sourcemap: true,
      lib: { entry, formats: ['es'] },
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

/** The elements' ES modules by file name: one for each entry, one for all, and the chunks that they share. */
export const modules = (entries: readonly string[]): Promise<Record<string, string>> =>
  build({
    index: 'components/index.ts',
    ...Object.fromEntries(entries.map((entry) => [entry, `components/${entry}/index.ts`])),
  });

/** The model add-on is built apart, so that no chunk of the elements' holds any of it. Each decoder is a lazy chunk. */
export const addOnModules = (): Promise<Record<string, string>> => build({ models: 'components/models/index.ts' });
