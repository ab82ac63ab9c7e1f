import type { SharedContext } from '../../src/render/gpu/webgl-screen.ts';
import { FrameLoop } from './frame-loop.ts';
import type { Locale } from './locales.ts';
import type { ModelReader } from './model-reader.ts';

/**
 * The things that all the elements on a page share. Other copies and other versions of the script use the same record,
 * so members may be added, but never renamed or changed.
 */
interface Page {
  readonly loop: FrameLoop;
  device: Promise<GPUDevice> | null;
  /** Version 0.1.0 keeps a context of its own as `context`, and draws on its canvas at will. */
  webgl?: SharedContext;
  audio?: AudioContext;
  readModel?: ModelReader;
  /** These are called when the model add-on arrives. */
  modelWaiters?: Set<() => void>;
  /** The registered languages, by their two-letter codes. */
  locales?: Map<string, Locale>;
  /** These are called whenever a language is registered. */
  localeWatchers?: Set<() => void>;
}

const KEY = Symbol.for('jelly-elements');

export function page(): Page {
  const scope = globalThis as { [KEY]?: Page };
  return (scope[KEY] ??= { loop: new FrameLoop(), device: null });
}
