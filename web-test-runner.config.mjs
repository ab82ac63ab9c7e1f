import { removeViteLogging, vitePlugin } from '@remcovaes/web-test-runner-vite-plugin';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { createJiti } from 'jiti';

const { chromiumOptions } = await createJiti(import.meta.url).import('./scripts/chromium.ts');

export default {
  files: 'test/**/*.test.js',
  browsers: [playwrightLauncher({ product: 'chromium', launchOptions: chromiumOptions() })],
  plugins: [vitePlugin({ logLevel: 'warn', optimizeDeps: { entries: ['test/**/*.test.js'], exclude: ['naga-wasm'] } })],
  filterBrowserLogs: removeViteLogging,
  // One page at a time: the software GPU uses every core, and real input needs the focus.
  concurrency: 1,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 180_000 } },
};
