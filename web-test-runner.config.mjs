// web-test-runner [--full] [FILE...]
import { playwrightLauncher } from '@web/test-runner-playwright';
import { createJiti } from 'jiti';
import { globSync } from 'tinyglobby';
import { releaseRecorder } from './test/compat/fixtures.js';
import { ENGINE, OUTPUT, SLOW } from './test/suites.js';
import { bundledTests } from './test/support/bundle-plugin.js';
import { goldenImages } from './test/support/golden-plugin.js';
import { builtFiles, otherFrames, realInput } from './test/support/runner-plugins.js';

const { testRunnerOptions } = await createJiti(import.meta.url).import('./scripts/chromium.ts');
const chromium = () => [playwrightLauncher({ product: 'chromium', launchOptions: testRunnerOptions() })];

const isFullRun = process.argv.includes('--full');
const named = process.argv.filter((word) => word.endsWith('.test.js'));
const left = isFullRun ? [] : SLOW;
const output = globSync(OUTPUT, { ignore: left });
const elements = globSync('test/**/*.test.js', { ignore: [ENGINE, OUTPUT, ...left] });
const files = named.length > 0 ? globSync(named) : [...output, ...elements];

export default {
  files: elements,
  browsers: chromium(),
  groups: named.length > 0 ? [] : [{ name: 'output', files: output, browsers: chromium() }],
  middleware: [builtFiles],
  plugins: [realInput, otherFrames, goldenImages, releaseRecorder, bundledTests(files, isFullRun ? 'full' : 'quick')],
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  // One page at a time in each browser, since real input needs the focus.
  concurrency: 1,
  // These only end a test that hangs. None is judged by the time that it takes.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 300_000 } },
};
