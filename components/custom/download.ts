import { BadSourceError } from './bad-source.ts';
import { MAX_MEGABYTES } from './limits.ts';

/** A download ends when its server has sent nothing for this long. */
const SILENCE_MILLISECONDS = 30_000;
const MISSING_STATUSES = new Set([404, 410]);

export function checkSize(bytes: number, limit: number = MAX_MEGABYTES): void {
  if (bytes > limit * 2 ** 20) throw new BadSourceError('sourceTooLarge', { limit });
}

/** Gives a signal that also aborts after a silence. `AbortSignal.any` would need Safari 17.4. */
function withWatchdog(signal: AbortSignal): { signal: AbortSignal; keepAlive: () => void } {
  const either = new AbortController();
  if (signal.aborted) either.abort();
  signal.addEventListener('abort', () => either.abort(), { signal: either.signal });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keepAlive = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => either.abort(), SILENCE_MILLISECONDS);
  };
  keepAlive();
  return { signal: either.signal, keepAlive };
}

/**
 * Fetches a file, and stops as soon as it is known to be too large. The file's name is the address that it came from,
 * after any redirect, and with its fragment. It rejects with a `BadSourceError`.
 */
export async function download(address: string, megabytes: number, abort: AbortSignal): Promise<File> {
  const { signal, keepAlive } = withWatchdog(abort);
  const response = await fetch(address, { signal }).catch(async (): Promise<never> => {
    // A browser does not say why a request failed. If the server answers a `no-cors` request, CORS was the cause.
    const isThere = await fetch(address, { signal, mode: 'no-cors', method: 'HEAD' }).then(
      ({ type }) => type === 'opaque',
      () => false,
    );
    throw new BadSourceError(isThere ? 'sourceCrossOrigin' : 'sourceUnreachable');
  });
  const { ok, status } = response;
  if (!ok) throw new BadSourceError(MISSING_STATUSES.has(status) ? 'sourceMissing' : 'sourceStatus', { status });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const declared = Number(response.headers.get('content-length'));
  let bytes = 0;
  const write = (chunk: Uint8Array<ArrayBuffer>): void => {
    checkSize(Math.max(declared, (bytes += chunk.length)), megabytes);
    chunks.push(chunk);
    keepAlive();
  };
  await response.body?.pipeTo(new WritableStream({ write })).catch((error: unknown): never => {
    throw error instanceof BadSourceError ? error : new BadSourceError('sourceUnreachable');
  });
  return new File(chunks, response.url + address.replace(/^[^#]*/, ''));
}
