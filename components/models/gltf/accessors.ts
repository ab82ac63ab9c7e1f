import { type Accessor, MathUtils } from '@gltf-transform/core';
import { inChunks, type Job } from '../../../src/math/job.ts';

/** An accessor's numbers, whatever type they are stored in. They may be its own array, so they must not be changed. */
export function* floatsOf(accessor: Accessor): Job<Float32Array> {
  const stored = accessor.getArray()!;
  if (stored instanceof Float32Array) return stored;
  const floats = new Float32Array(stored.length);
  const type = accessor.getComponentType();
  const isNormalized = accessor.getNormalized();
  yield* inChunks(floats.length, 6000, (at): void => {
    floats[at] = isNormalized ? MathUtils.decodeNormalizedInt(stored[at], type) : stored[at];
  });
  return floats;
}
