import type { Job } from '../../math/job.ts';
import type { Piece } from '../../cutting/piece.ts';
import type { OrbitCamera } from '../../camera/orbit-camera.ts';
import { planCut } from './cut-plan.ts';

const PLANS = 6;
const REACH_PIXELS = 400;

/**
 * Plans a few cuts and throws them away. A stroke must be judged within its own frame, which code that has never run is
 * too slow for.
 */
export function* rehearse(camera: OrbitCamera, pieces: readonly Piece[]): Job<void> {
  for (let count = 0; count < PLANS; count++) {
    const { x = 0, y = 0 } = camera.project(pieces[0].body.fit.centre) ?? {};
    yield* planCut(
      { x1: x - REACH_PIXELS, y1: y - count, x2: x + REACH_PIXELS, y2: y + count },
      camera,
      pieces,
      Infinity,
    );
  }
}
