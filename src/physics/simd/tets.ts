import {
  BATCH_COUNT, BATCHES, NODES, POSITIONS, ROTATION, SHAPE_STIFFNESS, TET_MASS_SHARES, TET_MOMENTS, TET_OFFSETS, TET_ROWS, TET_STIFFNESS, TET_VOLUME, TINY, VOLUME_COMPLIANCE,
} from '../kernel/layout';
import { add, addProduct, cross, dot, dotRows, gatherW, gatherX, gatherY, gatherZ, mul, row, scatter, setting, sub, word } from './lanes';
import { diagonal, turnToFit, twiceDifference, twiceSum } from './rotation';

/** One coordinate of a corner, moved toward the centre plus its rest offset turned by one row of the rotation. */
@inline function matched(batch: usize, corner: i32, now: v128, centre: v128, stiffness: v128, turnX: v128, turnY: v128, turnZ: v128): v128 {
  return addProduct(now, stiffness, add(sub(centre, now), dotRows(batch, TET_OFFSETS + corner * 3, 1, turnX, turnY, turnZ)));
}

@inline function pushCorner(nodes: usize, batch: usize, corner: i32, x: v128, y: v128, z: v128, weight: v128, push: v128, towardX: v128, towardY: v128, towardZ: v128): void {
  const share = mul(push, weight);
  scatter(nodes, batch, NODES + corner, addProduct(x, towardX, share), addProduct(y, towardY, share), addProduct(z, towardZ, share), weight);
}

export function projectTets(body: usize): void {
  const nodes = word(body, POSITIONS);
  const bodyStiffness = f32x4.splat(setting(body, SHAPE_STIFFNESS) / (1 + setting(body, SHAPE_STIFFNESS)));
  const volumeCompliance = f32x4.splat(setting(body, VOLUME_COMPLIANCE));
  const first = word(body, BATCHES);
  const end = first + word(body, BATCH_COUNT) * TET_ROWS * 16;
  for (let batch = first; batch < end; batch += TET_ROWS * 16) {
    let x0 = gatherX(nodes, batch, NODES), y0 = gatherY(nodes, batch, NODES), z0 = gatherZ(nodes, batch, NODES);
    let x1 = gatherX(nodes, batch, NODES + 1), y1 = gatherY(nodes, batch, NODES + 1), z1 = gatherZ(nodes, batch, NODES + 1);
    let x2 = gatherX(nodes, batch, NODES + 2), y2 = gatherY(nodes, batch, NODES + 2), z2 = gatherZ(nodes, batch, NODES + 2);
    let x3 = gatherX(nodes, batch, NODES + 3), y3 = gatherY(nodes, batch, NODES + 3), z3 = gatherZ(nodes, batch, NODES + 3);
    const weight0 = gatherW(nodes, batch, NODES), weight1 = gatherW(nodes, batch, NODES + 1), weight2 = gatherW(nodes, batch, NODES + 2), weight3 = gatherW(nodes, batch, NODES + 3);
    let ax = sub(x1, x0), ay = sub(y1, y0), az = sub(z1, z0);
    let bx = sub(x2, x0), by = sub(y2, y0), bz = sub(z2, z0);
    let cx = sub(x3, x0), cy = sub(y3, y0), cz = sub(z3, z0);
    turnToFit(
      batch,
      dotRows(batch, TET_MOMENTS, 3, ax, bx, cx), dotRows(batch, TET_MOMENTS, 3, ay, by, cy), dotRows(batch, TET_MOMENTS, 3, az, bz, cz),
      dotRows(batch, TET_MOMENTS + 1, 3, ax, bx, cx), dotRows(batch, TET_MOMENTS + 1, 3, ay, by, cy), dotRows(batch, TET_MOMENTS + 1, 3, az, bz, cz),
      dotRows(batch, TET_MOMENTS + 2, 3, ax, bx, cx), dotRows(batch, TET_MOMENTS + 2, 3, ay, by, cy), dotRows(batch, TET_MOMENTS + 2, 3, az, bz, cz),
    );

    // Shape matching, one world axis at a time.
    const stiffness = mul(bodyStiffness, row(batch, TET_STIFFNESS));
    const x = row(batch, ROTATION), y = row(batch, ROTATION + 1), z = row(batch, ROTATION + 2), w = row(batch, ROTATION + 3);
    const centreX = add(x0, dotRows(batch, TET_MASS_SHARES + 1, 1, ax, bx, cx));
    const xx = diagonal(y, z), yx = twiceDifference(x, y, w, z), zx = twiceSum(x, z, w, y);
    x0 = matched(batch, 0, x0, centreX, stiffness, xx, yx, zx);
    x1 = matched(batch, 1, x1, centreX, stiffness, xx, yx, zx);
    x2 = matched(batch, 2, x2, centreX, stiffness, xx, yx, zx);
    x3 = matched(batch, 3, x3, centreX, stiffness, xx, yx, zx);
    const centreY = add(y0, dotRows(batch, TET_MASS_SHARES + 1, 1, ay, by, cy));
    const xy = twiceSum(x, y, w, z), yy = diagonal(x, z), zy = twiceDifference(y, z, w, x);
    y0 = matched(batch, 0, y0, centreY, stiffness, xy, yy, zy);
    y1 = matched(batch, 1, y1, centreY, stiffness, xy, yy, zy);
    y2 = matched(batch, 2, y2, centreY, stiffness, xy, yy, zy);
    y3 = matched(batch, 3, y3, centreY, stiffness, xy, yy, zy);
    const centreZ = add(z0, dotRows(batch, TET_MASS_SHARES + 1, 1, az, bz, cz));
    const xz = twiceDifference(x, z, w, y), yz = twiceSum(y, z, w, x), zz = diagonal(x, y);
    z0 = matched(batch, 0, z0, centreZ, stiffness, xz, yz, zz);
    z1 = matched(batch, 1, z1, centreZ, stiffness, xz, yz, zz);
    z2 = matched(batch, 2, z2, centreZ, stiffness, xz, yz, zz);
    z3 = matched(batch, 3, z3, centreZ, stiffness, xz, yz, zz);

    // Volume: each corner moves along the gradient of the volume with respect to it.
    ax = sub(x1, x0); ay = sub(y1, y0); az = sub(z1, z0);
    bx = sub(x2, x0); by = sub(y2, y0); bz = sub(z2, z0);
    cx = sub(x3, x0); cy = sub(y3, y0); cz = sub(z3, z0);
    const gx1 = cross(by, cz, bz, cy), gy1 = cross(bz, cx, bx, cz), gz1 = cross(bx, cy, by, cx);
    const gx2 = cross(cy, az, cz, ay), gy2 = cross(cz, ax, cx, az), gz2 = cross(cx, ay, cy, ax);
    const gx3 = cross(ay, bz, az, by), gy3 = cross(az, bx, ax, bz), gz3 = cross(ax, by, ay, bx);
    const gx0 = add(add(gx1, gx2), gx3), gy0 = add(add(gy1, gy2), gy3), gz0 = add(add(gz1, gz2), gz3);
    const volume = dot(ax, ay, az, gx1, gy1, gz1);
    const restVolume = row(batch, TET_VOLUME);
    const resistance = add(
      addProduct(mul(weight0, dot(gx0, gy0, gz0, gx0, gy0, gz0)), weight1, dot(gx1, gy1, gz1, gx1, gy1, gz1)),
      addProduct(mul(weight2, dot(gx2, gy2, gz2, gx2, gy2, gz2)), weight3, dot(gx3, gy3, gz3, gx3, gy3, gz3)),
    );
    const slack = f32x4.pmin(f32x4.pmax(sub(add(volume, volume), restVolume), f32x4.splat(0)), restVolume);
    const push = f32x4.div(sub(restVolume, volume), add(resistance, addProduct(f32x4.splat(<f32>TINY), volumeCompliance, slack)));
    pushCorner(nodes, batch, 0, x0, y0, z0, weight0, f32x4.neg(push), gx0, gy0, gz0);
    pushCorner(nodes, batch, 1, x1, y1, z1, weight1, push, gx1, gy1, gz1);
    pushCorner(nodes, batch, 2, x2, y2, z2, weight2, push, gx2, gy2, gz2);
    pushCorner(nodes, batch, 3, x3, y3, z3, weight3, push, gx3, gy3, gz3);
  }
}
