// Bundles the browser tests once, before the browser starts, and serves the result from memory.
//
// A dev server would compile the solver on request, which blocks Node for seconds. Keep-alive timers that expire
// meanwhile reset connections with requests still unread in them, and the page's imports fail.
import { extname } from 'node:path';

import { build, defaultClientConditions } from 'vite';

/** The runner serves this module itself. */
const RUNNER_SOCKET = '/__web-dev-server__web-socket.js';

async function bundle(tests, mode) {
  const { output } = await build({
    mode,
    logLevel: 'warn',
    // Lit's development build warns of misuse.
    resolve: { conditions: [...defaultClientConditions, 'development'] },
    build: {
      write: false,
      outDir: 'bundle',
      target: 'esnext',
      minify: false,
      modulePreload: false,
      sourcemap: true,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        // Each test file keeps its address, which is where the runner asks for it.
        input: Object.fromEntries(tests.map((file) => [file, file])),
        external: [RUNNER_SOCKET],
        output: { entryFileNames: '[name]', sourcemapPathTransform: (path) => path.replace('../', '') },
      },
    },
  });
  return new Map(output.map(({ fileName, code, source }) => [`/${fileName}`, Buffer.from(code ?? source)]));
}

/** The tests can read `mode` as `import.meta.env.MODE`. */
export function bundledTests(tests, mode) {
  return {
    name: 'bundled-tests',
    async serverStart({ app }) {
      const files = await bundle(tests, mode);
      app.use((context, next) => {
        if (!files.has(context.path)) return next();
        return Object.assign(context, { type: extname(context.path), body: files.get(context.path) });
      });
    },
  };
}
