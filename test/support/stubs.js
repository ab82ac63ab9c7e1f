const undos = [];

/** Runs after the current test, latest first. */
export const afterTest = (undo) => undos.push(undo);

afterEach(async () => {
  while (undos.length > 0) await undos.pop()();
});

/** Gives a property another value for the current test. */
export function replace(owner, name, value) {
  const before = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  afterTest(() => (before ? Object.defineProperty(owner, name, before) : delete owner[name]));
}

/** Lists the calls of a method during the current test, and lets them through. */
export function spy(owner, name) {
  const calls = [];
  const original = owner[name];
  replace(owner, name, function (...args) {
    const result = original.apply(this, args);
    calls.push({ target: this, args, result });
    return result;
  });
  return calls;
}

/** Lists what the current test writes to the console at one level, and keeps it out of the report. */
export function logged(level) {
  const lines = [];
  replace(console, level, (line) => lines.push(line));
  return lines;
}

/**
 * Keeps the current test's timers of `least` milliseconds or more from running, so that a toast stays however slow the
 * machine. Gives a function that runs those still pending.
 */
export function holdLongTimers(least = 1000) {
  const { setTimeout, clearTimeout } = window;
  const held = new Map();
  replace(window, 'setTimeout', (callback, milliseconds, ...values) => {
    if (!(milliseconds >= least)) return setTimeout(callback, milliseconds, ...values);
    const id = setTimeout(() => {});
    held.set(id, () => callback(...values));
    return id;
  });
  replace(window, 'clearTimeout', (id) => held.delete(id) || clearTimeout(id));
  return () => {
    const due = [...held.values()];
    held.clear();
    for (const callback of due) callback();
  };
}

/** Stops `performance.now()` for the current test, so that a tap stays a tap however slow the machine. */
export function stopTheClock() {
  const now = performance.now();
  replace(performance, 'now', () => now);
}

/** Makes the browser one without WebGL2 for the current test. */
export function refuseWebGl2() {
  const { getContext } = HTMLCanvasElement.prototype;
  replace(HTMLCanvasElement.prototype, 'getContext', function (kind, options) {
    return kind === 'webgl2' ? null : getContext.call(this, kind, options);
  });
}
