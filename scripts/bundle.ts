import { buildFiles } from './build-files.ts';
import { librariesIn } from './notices.ts';
import { ONE_ARCHIVE } from './plugins/shaders.ts';

/** These are too old to play, but they must parse the script to show the card that says so. */
const SYNTAX_TARGETS = ['safari15', 'chrome90', 'firefox90'];

const banner = (libraries: string): string => `/*! jelly-elements, MIT.${libraries && ` Includes ${libraries}.`} */`;

/**
 * One self-contained script, and its source map if one is wanted, by file name. The script is wrapped in a function and
 * exports nothing, so it runs as a classic script or as a module.
 */
export function bundle(entry: string, fileName: string, sourcemap: boolean): Promise<Record<string, string>> {
  return buildFiles({
    resolve: { alias: entry === 'components/index.ts' ? [ONE_ARCHIVE] : [] },
    build: {
      sourcemap,
      target: SYNTAX_TARGETS,
      // Vite asks for the name of a global, but with no exports none is made.
      lib: { entry, formats: ['iife'], name: 'jellyElements' },
      rolldownOptions: {
        preserveEntrySignatures: false,
        output: {
          entryFileNames: fileName,
          // A host may serve the file in any character set.
          charset: 'ascii',
          // It may be joined to a script that ends without a semicolon.
          postBanner: ({ moduleIds }) => `${banner(librariesIn(moduleIds))}\n;`,
        },
      },
    },
  });
}
