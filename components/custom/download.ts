import { BadSourceError } from './bad-source.ts';
import { MAX_MEGABYTES } from './limits.ts';

const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
const TIMEOUT_MILLISECONDS = 30_000;

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new BadSourceError('sourceTooLarge', { limit: MAX_MEGABYTES });
}

/** Gives a signal that also aborts when the time is up. `AbortSignal.any` would need Safari 17.4. */
function withTimeout(signal: AbortSignal): AbortSignal {
  const either = new AbortController();
  if (signal.aborted) either.abort();
  signal.addEventListener('abort', () => either.abort(), { signal: either.signal });
  setTimeout(() => either.abort(), TIMEOUT_MILLISECONDS);
  return either.signal;
}

/** Fetches a file, and stops as soon as it is known to be too large. It rejects with a `BadSourceError`. */
export async function download(address: string, abort: AbortSignal): Promise<Blob> {
  const signal = withTimeout(abort);
  const response = await fetch(address, { signal }).catch(async (): Promise<never> => {
    // A browser does not say why a request failed. If the server answers a `no-cors` request, CORS was the cause.
    const isThere = await fetch(address, { signal, mode: 'no-cors', method: 'HEAD' }).then(
      ({ type }) => type === 'opaque',
      () => false,
    );
    throw new BadSourceError(isThere ? 'sourceCrossOrigin' : 'sourceUnreachable');
  });
  if (!response.ok) throw new BadSourceError('sourceMissing', { status: response.status });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const declared = Number(response.headers.get('content-length'));
  let bytes = 0;
  const write = (chunk: Uint8Array<ArrayBuffer>): void => {
    checkSize(Math.max(declared, (bytes += chunk.length)));
    chunks.push(chunk);
  };
  await response.body?.pipeTo(new WritableStream({ write })).catch((error: unknown): never => {
    throw error instanceof BadSourceError ? error : new BadSourceError('sourceUnreachable');
  });
  return new Blob(chunks);
}
