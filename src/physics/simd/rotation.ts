import { INVERSE_INERTIA, MIN_TRACE, ROTATION } from '../kernel/layout';
import { add, addProduct, cross, dot, mul, row, sub } from './lanes';

// The entries of a unit quaternion's rotation matrix.
@inline export function diagonal(a: v128, b: v128): v128 {
  return sub(f32x4.splat(1), add(mul(a, add(a, a)), mul(b, add(b, b))));
}


@inline export function twiceSum(a: v128, b: v128, w: v128, c: v128): v128 {
  return add(mul(a, add(b, b)), mul(w, add(c, c)));
}


@inline export function twiceDifference(a: v128, b: v128, w: v128, c: v128): v128 {
  return sub(mul(a, add(b, b)), mul(w, add(c, c)));
}

/** One Newton step of a batch's rotations toward their covariances, whose columns u, v and w are per rest axis. */
@inline export function refineRotation(
  batch: usize,
  ux: v128,
  uy: v128,
  uz: v128,
  vx: v128,
  vy: v128,
  vz: v128,
  wx: v128,
  wy: v128,
  wz: v128,
): void {
  const x = row(batch, ROTATION),
    y = row(batch, ROTATION + 1),
    z = row(batch, ROTATION + 2),
    w = row(batch, ROTATION + 3);
  const xx = diagonal(y, z),
    xy = twiceSum(x, y, w, z),
    xz = twiceDifference(x, z, w, y);
  const yx = twiceDifference(x, y, w, z),
    yy = diagonal(x, z),
    yz = twiceSum(y, z, w, x);
  const zx = twiceSum(x, z, w, y),
    zy = twiceDifference(y, z, w, x),
    zz = diagonal(x, y);
  const torqueX = sub(dot(zx, zy, zz, vx, vy, vz), dot(yx, yy, yz, wx, wy, wz));
  const torqueY = sub(dot(xx, xy, xz, wx, wy, wz), dot(zx, zy, zz, ux, uy, uz));
  const torqueZ = sub(dot(yx, yy, yz, ux, uy, uz), dot(xx, xy, xz, vx, vy, vz));
  const trace = f32x4.pmax(
    add(add(dot(xx, xy, xz, ux, uy, uz), dot(yx, yy, yz, vx, vy, vz)), dot(zx, zy, zz, wx, wy, wz)),
    f32x4.splat(<f32>MIN_TRACE),
  );

  const inertiaXY = row(batch, INVERSE_INERTIA + 3),
    inertiaXZ = row(batch, INVERSE_INERTIA + 4),
    inertiaYZ = row(batch, INVERSE_INERTIA + 5);
  const turnX = dot(row(batch, INVERSE_INERTIA), inertiaXY, inertiaXZ, torqueX, torqueY, torqueZ);
  const turnY = dot(inertiaXY, row(batch, INVERSE_INERTIA + 1), inertiaYZ, torqueX, torqueY, torqueZ);
  const turnZ = dot(inertiaXZ, inertiaYZ, row(batch, INVERSE_INERTIA + 2), torqueX, torqueY, torqueZ);
  const turnW = add(trace, trace);
  const nextX = add(addProduct(mul(x, turnW), w, turnX), cross(y, turnZ, z, turnY));
  const nextY = add(addProduct(mul(y, turnW), w, turnY), cross(z, turnX, x, turnZ));
  const nextZ = add(addProduct(mul(z, turnW), w, turnZ), cross(x, turnY, y, turnX));
  const nextW = sub(mul(w, turnW), dot(x, y, z, turnX, turnY, turnZ));
  const scale = f32x4.div(
    f32x4.splat(1),
    f32x4.sqrt(addProduct(dot(nextX, nextY, nextZ, nextX, nextY, nextZ), nextW, nextW)),
  );
  v128.store(batch + ROTATION * 16, mul(nextX, scale));
  v128.store(batch + (ROTATION + 1) * 16, mul(nextY, scale));
  v128.store(batch + (ROTATION + 2) * 16, mul(nextZ, scale));
  v128.store(batch + (ROTATION + 3) * 16, mul(nextW, scale));
}
