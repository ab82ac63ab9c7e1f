/** What is alive in Node's heap and in typed arrays, but not in WebAssembly's memory. Needs --expose-gc. */
export async function megabytesInUse() {
  for (let pass = 0; pass < 2; pass++) await globalThis.gc({ execution: 'async' });
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}
