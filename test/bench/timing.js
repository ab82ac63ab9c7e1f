export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export function time(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** The median milliseconds of each contender. They take turns, so that a busy machine slows them all alike. */
export function race(contenders, rounds = 40, callsPerTurn = 10) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, action] of Object.entries(contenders)) {
      // Two at a time, because some toys find their contacts in every second frame.
      for (let call = 0; call < callsPerTurn; call += 2) samples[name].push((time(action) + time(action)) / 2);
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, median(values)]));
}

/**
 * Bytes of JavaScript heap per call, once the code is warm. The median of short runs leaves out those that a collection
 * interrupted.
 */
export function bytesPerCall(action) {
  const calls = 50;
  const growth = () => {
    const before = process.memoryUsage().heapUsed;
    for (let call = 0; call < calls; call++) action();
    return (process.memoryUsage().heapUsed - before) / calls;
  };
  return median(Array.from({ length: 200 }, growth).slice(-55));
}
