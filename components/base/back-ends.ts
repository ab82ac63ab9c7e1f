import { UnavailableError } from '../page/unavailable.ts';
import type { JellyRenderer } from './events.ts';

/** This many lost devices within this long end in the card. Browsers block a site that keeps losing them. */
const MAX_LOSSES = 3;
const LOSS_MEMORY_MILLISECONDS = 120_000;

/** Remembers how the graphics APIs have treated one element, and says which to try next. */
export class BackEnds {
  /** Why WebGPU was given up, if it started and then could not draw. */
  webGpuFault: UnavailableError | null = null;
  private prefersWebGl2 = false;
  private lossTimes: number[] = [];

  /** Lists the APIs to try, best first. `current` is the one that is drawing, if any. */
  toTry(choice: JellyRenderer | 'auto', current: JellyRenderer | undefined): JellyRenderer[] {
    if (choice !== 'auto') return [choice];
    if (this.webGpuFault) return ['webgl2'];
    return (current ? current === 'webgl2' : this.prefersWebGl2) ? ['webgl2', 'webgpu'] : ['webgpu', 'webgl2'];
  }

  /** Records a lost device. It returns the error to show if that was one too many. */
  recordLoss(): UnavailableError | null {
    // Phones take the GPU from any page in the background, which says nothing about its driver.
    if (document.hidden) return null;
    const now = performance.now();
    this.prefersWebGl2 = true;
    this.lossTimes = [...this.lossTimes.filter((time) => now - time < LOSS_MEMORY_MILLISECONDS), now];
    return this.lossTimes.length >= MAX_LOSSES ? new UnavailableError('device-lost') : null;
  }

  forgetLosses(): void {
    this.lossTimes = [];
  }
}

/** Of two failures in turn, picks the one to show. A missing second choice must not hide why the first one broke. */
export function truerCause(first: UnavailableError | null, second: UnavailableError): UnavailableError {
  const isBreakdown = ({ reason }: UnavailableError): boolean => reason === 'shader' || reason === 'internal';
  return first && isBreakdown(first) && !isBreakdown(second) && second.reason !== 'bad-source' ? first : second;
}
