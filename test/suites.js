// Which test files run where.

/** The engine's rules need no browser, so Vitest runs them in Node. All other tests run in Chromium. */
export const ENGINE = 'test/{camera,card,cutting,geometry,locales,math,models,physics,shaders,toys}/**/*.test.js';

/** Pictures and sound. They get a Chromium of their own, since the software GPU stalls every page of the one it is in. */
export const OUTPUT = 'test/{audio,render}/**/*.test.js';

/** Browser tests that only `npm run test:full` runs. */
export const SLOW = [
  'test/hosts/**/*.test.js',
  'test/**/*.slow.test.js',
  'test/components/base/{first-picture,scalar-solver}.test.js',
  'test/components/page/{device,faults}.test.js',
  'test/components/study/{casting,editor,layout,logos}.test.js',
  'test/components/ui/{idle-toggle,transparent}.test.js',
  'test/e2e/{blow-button,bundle,cake,guidance,old-browsers,press,standalone}.test.js',
  'test/render/{recovery,transparency}.test.js',
];
