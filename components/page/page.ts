import { FrameLoop } from './frame-loop.ts';

/** What a page has one of. Separate copies of the script share it, so its members may only ever be added to. */
interface Page {
  readonly loop: FrameLoop;
  device: Promise<GPUDevice> | null;
  context?: WebGL2RenderingContext;
  audio?: AudioContext;
}

const KEY = Symbol.for('jelly-elements');

export function page(): Page {
  const scope = globalThis as { [KEY]?: Page };
  return (scope[KEY] ??= { loop: new FrameLoop(), device: null });
}
