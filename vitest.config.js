import { defineConfig, mergeConfig } from 'vitest/config';
import { ENGINE } from './test/suites.js';
import viteConfig from './vite.config.ts';

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      include: [ENGINE],
      globals: true,
      // The files of one worker share their meshes and the engine's optimised code.
      isolate: false,
      // Only to end a test that hangs. None is judged by the time that it takes.
      testTimeout: 600_000,
    },
  }),
);
