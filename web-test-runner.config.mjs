import { removeViteLogging, vitePlugin } from '@remcovaes/web-test-runner-vite-plugin';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { createJiti } from 'jiti';
import { goldenImages } from './test/support/golden-plugin.js';
import { builtFiles, otherFrames, realInput } from './test/support/runner-plugins.js';

const { chromiumOptions } = await createJiti(import.meta.url).import('./scripts/chromium.ts');

// These neither draw nor take input, so two can run at once.
const RULES = 'test/{camera,cutting,geometry,math,physics,toys}/**/*.test.js';
const isRules = process.argv.includes('--concurrency');

export default {
  files: isRules ? RULES : ['test/**/*.test.js', `!${RULES}`],
  browsers: [playwrightLauncher({ product: 'chromium', launchOptions: chromiumOptions() })],
  middleware: [builtFiles],
  plugins: [
    realInput,
    otherFrames,
    goldenImages,
    vitePlugin({
      logLevel: 'warn',
      optimizeDeps: { entries: ['test/**/*.test.js'], exclude: ['naga-wasm', '@web/test-runner-commands'] },
    }),
  ],
  filterBrowserLogs: (log) => removeViteLogging(log) && !String(log.args[0]).startsWith('Lit is in dev mode'),
  // Otherwise one page at a time: the software GPU uses every core, and real input needs the focus.
  concurrency: 1,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 180_000 } },
};
