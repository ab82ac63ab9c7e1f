/** A row-major 3 × 3 matrix in double precision. Cameras and poses use wgpu-matrix instead. */
export type Matrix3 = Float64Array;

export const createMatrix3 = (): Matrix3 => new Float64Array(9);

/** Inverts a matrix in place. If it is singular, zeroes it and returns false. */
export function invert3(m: Matrix3): boolean {
  const xx = m[0],
    xy = m[1],
    xz = m[2];
  const yx = m[3],
    yy = m[4],
    yz = m[5];
  const zx = m[6],
    zy = m[7],
    zz = m[8];
  const determinant = xx * (yy * zz - yz * zy) + xy * (yz * zx - yx * zz) + xz * (yx * zy - yy * zx);
  const scale = Math.abs(determinant) > 1e-30 ? 1 / determinant : 0;
  m[0] = (yy * zz - yz * zy) * scale;
  m[1] = (xz * zy - xy * zz) * scale;
  m[2] = (xy * yz - xz * yy) * scale;
  m[3] = (yz * zx - yx * zz) * scale;
  m[4] = (xx * zz - xz * zx) * scale;
  m[5] = (xz * yx - xx * yz) * scale;
  m[6] = (yx * zy - yy * zx) * scale;
  m[7] = (xy * zx - xx * zy) * scale;
  m[8] = (xx * yy - xy * yx) * scale;
  return scale !== 0;
}

/** Adds weight × v vᵀ, where v is the three numbers at `vectors[at]`. */
export function addOuterProduct(m: Matrix3, vectors: Float64Array, at: number, weight: number): void {
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 3; column++) m[row * 3 + column] += weight * vectors[at + row] * vectors[at + column];
  }
}

/** Writes mᵀ v. */
export function multiplyTransposed(m: Matrix3, vector: Float64Array, out: Float64Array): void {
  const x = vector[0],
    y = vector[1],
    z = vector[2];
  out[0] = m[0] * x + m[3] * y + m[6] * z;
  out[1] = m[1] * x + m[4] * y + m[7] * z;
  out[2] = m[2] * x + m[5] * y + m[8] * z;
}
