import { compress, init } from '@bokuweb/zstd-wasm';

const ZSTD_LEVEL = 17;

/**
 * Vite runs this file again each time that it loads its configuration, but the compressor lives as long as the process.
 * Started a second time, it swaps its memory and returns zeros.
 */
const once = globalThis as { zstdIsReady?: Promise<void> };

/** Programs repeat each other at distances that gzip cannot see across, so they are compressed with Zstandard. */
export async function archiveOf(value: unknown): Promise<string> {
  await (once.zstdIsReady ??= init());
  return Buffer.from(compress(Buffer.from(JSON.stringify(value)), ZSTD_LEVEL)).toString('base64');
}
