import type { Job } from '../../math/job.ts';

const FLOATS_PER_YIELD = 4096;

function copyAttribute(
  values: Float32Array,
  width: number,
  from: number,
  to: number,
  interleaved: Float32Array,
  stride: number,
  offset: number,
): void {
  for (let each = 0; each < width; each++) {
    for (let at = from * width + each, out = from * stride + offset + each; at < to * width; at += width, out += stride)
      interleaved[out] = values[at];
  }
}

/** Interleaves per-vertex arrays into one vertex buffer. Each array's width follows from its length. */
export function* interleave(
  vertexCount: number,
  attributes: readonly (Float32Array | Uint32Array)[],
): Job<Float32Array> {
  const stride = attributes.reduce((sum, { length }) => sum + length, 0) / vertexCount;
  const interleaved = new Float32Array(vertexCount * stride);
  let offset = 0;
  for (const values of attributes) {
    const width = Math.round(values.length / vertexCount),
      chunk = Math.floor(FLOATS_PER_YIELD / width);
    const floats = values instanceof Float32Array ? values : new Float32Array(values);
    for (let from = 0; from < vertexCount; from += chunk)
      yield copyAttribute(floats, width, from, Math.min(from + chunk, vertexCount), interleaved, stride, offset);
    offset += width;
  }
  return interleaved;
}
