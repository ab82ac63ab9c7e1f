import { UnavailableError } from './unavailable.ts';

class OldBrowserError extends UnavailableError {
  override readonly key = 'errorOldBrowser';
}

/** Throws in a browser that is too old. Each is known by the last feature that it gained of those the elements use. */
export function requireSupport(): void {
  const isSupported =
    'adoptedStyleSheets' in Document.prototype && // Safari 16.4
    CSS.supports('color', 'color-mix(in srgb, red, red)') && // Chrome 111
    'toSorted' in Array.prototype; // Firefox 115
  if (!isSupported) throw new OldBrowserError('internal');
}
