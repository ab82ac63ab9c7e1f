// Pages of their own, for the built files. They need `npm run build` first.
import { executeServerCommand } from '@web/test-runner-commands';
import { skipDrawing } from './gpu.js';
import { afterTest } from './stubs.js';
import { nextEvent, until } from './waiting.js';

/** The window of a frame with this `src` or `srcdoc`. */
export async function openFrame(properties) {
  const frame = Object.assign(document.createElement('iframe'), { width: 500, height: 400, ...properties });
  document.body.append(frame);
  afterTest(() => frame.remove());
  await nextEvent(frame, 'load');
  return frame.contentWindow;
}

/** A top window, which gets the test's input. */
export async function openWindow(address) {
  const opened = open(address);
  afterTest(() => opened.close());
  await until(() => opened.location.href !== 'about:blank' && opened.document.readyState === 'complete');
  skipDrawing(opened);
  return opened;
}

/** Runs a function in the test's one frame, even if that has another origin. */
export const inFrame = async (run) => (await executeServerCommand('in-frame', `(${run})()`)).value;

/** The paths that a page has fetched, itself apart. */
export const requestsOf = (scope) =>
  scope.performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname);
