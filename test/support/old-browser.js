import { afterTest } from './stubs.js';

/** Deletes a built-in for the current test. */
export function withoutFeature(owner, name) {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name);
  delete owner[name];
  afterTest(() => Object.defineProperty(owner, name, descriptor));
}

/** Deletes built-ins from a window, each named by its path. */
export function deleteFeatures(scope, paths) {
  for (const path of paths) {
    const names = path.split('.');
    const last = names.pop();
    delete names.reduce((owner, name) => owner[name], scope)[last];
  }
}

const ARRAYS = ['Array.prototype', 'Uint8Array.prototype.__proto__'];
const ofArrays = (...names) => ARRAYS.flatMap((owner) => names.map((name) => `${owner}.${name}`));

/** What at least one of Safari 16.4, Chrome 111 and Firefox 115 lacks. */
export const ABOVE_THE_FLOOR = [
  'AbortSignal.any',
  'Array.fromAsync',
  'CanvasRenderingContext2D.prototype.fontKerning',
  'CanvasRenderingContext2D.prototype.letterSpacing',
  'Element.prototype.checkVisibility',
  'Element.prototype.currentCSSZoom',
  'Intl.Segmenter',
  'Iterator',
  'Map.groupBy',
  'Navigator.prototype.gpu',
  'Object.groupBy',
  'OffscreenCanvas',
  'Promise.withResolvers',
  'URL.canParse',
  'requestIdleCallback',
  'scheduler',
  ...['union', 'intersection', 'difference'].map((name) => `Set.prototype.${name}`),
];

/** What browsers that are older still, and can only show the card, lack besides. */
export const BELOW_THE_FLOOR = [
  'AbortSignal.timeout',
  'AbortSignal.prototype.reason',
  'AbortSignal.prototype.throwIfAborted',
  'CSSStyleSheet.prototype.replace',
  'CSSStyleSheet.prototype.replaceSync',
  'DecompressionStream',
  'Document.prototype.adoptedStyleSheets',
  'ShadowRoot.prototype.adoptedStyleSheets',
  'Object.hasOwn',
  'String.prototype.at',
  'WritableStream',
  'reportError',
  'structuredClone',
  ...ofArrays('at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'),
];
