import { defineConfig } from 'vite';
import { assemblyScript } from './scripts/plugins/assemblyscript.ts';
import { flatStyles } from './scripts/plugins/flat-styles.ts';
import { modelLibraries } from './scripts/plugins/model-libraries.ts';
import { shaders } from './scripts/plugins/shaders.ts';

export default defineConfig({
  plugins: [shaders(), assemblyScript(), flatStyles(), modelLibraries()],
  publicDir: false,
  // A missing file is a 404, not the front page.
  appType: 'mpa',
  // Compiling the solver is most of any build, and that is no fault to warn about.
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
});
