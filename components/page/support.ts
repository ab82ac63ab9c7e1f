import { UnavailableError } from './unavailable.ts';

class OldBrowserError extends UnavailableError {
  override readonly key = 'errorOldBrowser';
}

/** Throws in a browser that is too old. These two features are the newest that the elements rely on. */
export function requireSupport(): void {
  if (!CSS.supports('color', 'color-mix(in srgb, red, red)') || !('toSorted' in Array.prototype))
    throw new OldBrowserError('internal');
}
