import { type Mat4, vec3 } from 'wgpu-matrix';
import { mix } from '../../math/scalar.ts';
import type { Rect } from '../../math/space.ts';
import { BLADE_HEIGHT, BLADE_LENGTH } from '../../geometry/props/constants.ts';
import { HANDLE_LENGTH } from '../../geometry/props/knife.ts';
import type { OrbitCamera } from '../../camera/orbit-camera.ts';

/** The blade and the handle, as rectangles in the knife's own plane. */
const OUTLINES = [
  { from: -BLADE_LENGTH / 2, to: BLADE_LENGTH / 2, low: 0 },
  { from: -BLADE_LENGTH / 2 - HANDLE_LENGTH, to: -BLADE_LENGTH / 2, low: BLADE_HEIGHT - 0.25 },
] as const;
/** Each is tested as this many boxes on the screen, so that a slanting knife does not count as one large box. */
const SECTIONS = 4;
const MARGIN_PIXELS = 6;

/** Whether the knife, placed by a matrix, would show behind any of some rectangles of the screen. */
export function overlapsAny(matrix: Mat4, camera: OrbitCamera, rects: readonly Rect[]): boolean {
  for (const { from, to, low } of OUTLINES) {
    for (let section = 0; section < SECTIONS; section++) {
      const corners = [0, 1, 2, 3].flatMap((corner) => {
        const along = mix(from, to, (section + (corner & 1)) / SECTIONS);
        return camera.project(vec3.transformMat4([along, corner & 2 ? BLADE_HEIGHT : low, 0], matrix)) ?? [];
      });
      const spans = (axis: 'x' | 'y', start: number, length: number): boolean =>
        corners.some((corner) => corner[axis] > start - MARGIN_PIXELS) &&
        corners.some((corner) => corner[axis] < start + length + MARGIN_PIXELS);
      if (rects.some(({ x, y, width, height }) => spans('x', x, width) && spans('y', y, height))) return true;
    }
  }
  return false;
}
