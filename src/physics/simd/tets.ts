import {
  BATCH_COUNT,
  BATCHES,
  NODES,
  POSITIONS,
  ROTATION,
  SHAPE_STIFFNESS,
  TET_MASS_SHARES,
  TET_MOMENTS,
  TET_OFFSETS,
  TET_ROWS,
  TET_STIFFNESS,
  TET_VOLUME,
  TET_WEIGHTS,
  TINY,
  VOLUME_COMPLIANCE,
} from '../kernel/layout';
import {
  add,
  addProduct,
  cross,
  dot,
  dotRows,
  gatherX,
  gatherY,
  gatherZ,
  mul,
  row,
  scatter,
  setting,
  sub,
  word,
} from './lanes';
import { diagonal, refineRotation, twiceDifference, twiceSum } from './rotation';

/** Shape matching's correction to one world coordinate of an edge. `turnX` to `turnZ` are a row of the rotation. */
@inline function pull(
  batch: usize,
  corner: i32,
  now: v128,
  stiffness: v128,
  turnX: v128,
  turnY: v128,
  turnZ: v128,
): v128 {
  return mul(stiffness, sub(dotRows(batch, TET_OFFSETS + corner * 3, 1, turnX, turnY, turnZ), now));
}


@inline function pushCorner(
  nodes: usize,
  batch: usize,
  corner: i32,
  x: v128,
  y: v128,
  z: v128,
  push: v128,
  towardX: v128,
  towardY: v128,
  towardZ: v128,
): void {
  const weight = row(batch, TET_WEIGHTS + corner),
    share = mul(push, weight);
  scatter(
    nodes,
    batch,
    NODES + corner,
    addProduct(x, towardX, share),
    addProduct(y, towardY, share),
    addProduct(z, towardZ, share),
    weight,
  );
}

// A tet is held as its first corner and the edges a, b and c from there.
export function projectTets(body: usize): void {
  const nodes = word(body, POSITIONS);
  const bodyStiffness = f32x4.splat(setting(body, SHAPE_STIFFNESS) / (1 + setting(body, SHAPE_STIFFNESS)));
  const volumeCompliance = f32x4.splat(setting(body, VOLUME_COMPLIANCE));
  const first = word(body, BATCHES);
  const end = first + word(body, BATCH_COUNT) * TET_ROWS * 16;
  for (let batch = first; batch < end; batch += TET_ROWS * 16) {
    let x0 = gatherX(nodes, batch, NODES),
      y0 = gatherY(nodes, batch, NODES),
      z0 = gatherZ(nodes, batch, NODES);
    let ax = sub(gatherX(nodes, batch, NODES + 1), x0),
      ay = sub(gatherY(nodes, batch, NODES + 1), y0),
      az = sub(gatherZ(nodes, batch, NODES + 1), z0);
    let bx = sub(gatherX(nodes, batch, NODES + 2), x0),
      by = sub(gatherY(nodes, batch, NODES + 2), y0),
      bz = sub(gatherZ(nodes, batch, NODES + 2), z0);
    let cx = sub(gatherX(nodes, batch, NODES + 3), x0),
      cy = sub(gatherY(nodes, batch, NODES + 3), y0),
      cz = sub(gatherZ(nodes, batch, NODES + 3), z0);
    refineRotation(
      batch,
      dotRows(batch, TET_MOMENTS, 3, ax, bx, cx),
      dotRows(batch, TET_MOMENTS, 3, ay, by, cy),
      dotRows(batch, TET_MOMENTS, 3, az, bz, cz),
      dotRows(batch, TET_MOMENTS + 1, 3, ax, bx, cx),
      dotRows(batch, TET_MOMENTS + 1, 3, ay, by, cy),
      dotRows(batch, TET_MOMENTS + 1, 3, az, bz, cz),
      dotRows(batch, TET_MOMENTS + 2, 3, ax, bx, cx),
      dotRows(batch, TET_MOMENTS + 2, 3, ay, by, cy),
      dotRows(batch, TET_MOMENTS + 2, 3, az, bz, cz),
    );

    // Shape matching, one world axis at a time. The first corner moves back by what keeps the centre of mass still.
    const stiffness = mul(bodyStiffness, row(batch, TET_STIFFNESS));
    const x = row(batch, ROTATION),
      y = row(batch, ROTATION + 1),
      z = row(batch, ROTATION + 2),
      w = row(batch, ROTATION + 3);
    const xx = diagonal(y, z),
      yx = twiceDifference(x, y, w, z),
      zx = twiceSum(x, z, w, y);
    let a = pull(batch, 1, ax, stiffness, xx, yx, zx),
      b = pull(batch, 2, bx, stiffness, xx, yx, zx),
      c = pull(batch, 3, cx, stiffness, xx, yx, zx);
    x0 = sub(x0, dotRows(batch, TET_MASS_SHARES + 1, 1, a, b, c));
    ax = add(ax, a);
    bx = add(bx, b);
    cx = add(cx, c);
    const xy = twiceSum(x, y, w, z),
      yy = diagonal(x, z),
      zy = twiceDifference(y, z, w, x);
    a = pull(batch, 1, ay, stiffness, xy, yy, zy);
    b = pull(batch, 2, by, stiffness, xy, yy, zy);
    c = pull(batch, 3, cy, stiffness, xy, yy, zy);
    y0 = sub(y0, dotRows(batch, TET_MASS_SHARES + 1, 1, a, b, c));
    ay = add(ay, a);
    by = add(by, b);
    cy = add(cy, c);
    const xz = twiceDifference(x, z, w, y),
      yz = twiceSum(y, z, w, x),
      zz = diagonal(x, y);
    a = pull(batch, 1, az, stiffness, xz, yz, zz);
    b = pull(batch, 2, bz, stiffness, xz, yz, zz);
    c = pull(batch, 3, cz, stiffness, xz, yz, zz);
    z0 = sub(z0, dotRows(batch, TET_MASS_SHARES + 1, 1, a, b, c));
    az = add(az, a);
    bz = add(bz, b);
    cz = add(cz, c);

    // Volume: each corner moves along the gradient of the volume with respect to it.
    const gx1 = cross(by, cz, bz, cy),
      gy1 = cross(bz, cx, bx, cz),
      gz1 = cross(bx, cy, by, cx);
    const gx2 = cross(cy, az, cz, ay),
      gy2 = cross(cz, ax, cx, az),
      gz2 = cross(cx, ay, cy, ax);
    const gx3 = cross(ay, bz, az, by),
      gy3 = cross(az, bx, ax, bz),
      gz3 = cross(ax, by, ay, bx);
    const gx0 = add(add(gx1, gx2), gx3),
      gy0 = add(add(gy1, gy2), gy3),
      gz0 = add(add(gz1, gz2), gz3);
    const volume = dot(ax, ay, az, gx1, gy1, gz1);
    const restVolume = row(batch, TET_VOLUME);
    const resistance = add(
      addProduct(
        mul(row(batch, TET_WEIGHTS), dot(gx0, gy0, gz0, gx0, gy0, gz0)),
        row(batch, TET_WEIGHTS + 1),
        dot(gx1, gy1, gz1, gx1, gy1, gz1),
      ),
      addProduct(
        mul(row(batch, TET_WEIGHTS + 2), dot(gx2, gy2, gz2, gx2, gy2, gz2)),
        row(batch, TET_WEIGHTS + 3),
        dot(gx3, gy3, gz3, gx3, gy3, gz3),
      ),
    );
    const slack = f32x4.pmin(f32x4.pmax(sub(add(volume, volume), restVolume), f32x4.splat(0)), restVolume);
    const push = f32x4.div(
      sub(restVolume, volume),
      add(resistance, addProduct(f32x4.splat(<f32>TINY), volumeCompliance, slack)),
    );
    pushCorner(nodes, batch, 0, x0, y0, z0, f32x4.neg(push), gx0, gy0, gz0);
    pushCorner(nodes, batch, 1, add(x0, ax), add(y0, ay), add(z0, az), push, gx1, gy1, gz1);
    pushCorner(nodes, batch, 2, add(x0, bx), add(y0, by), add(z0, bz), push, gx2, gy2, gz2);
    pushCorner(nodes, batch, 3, add(x0, cx), add(y0, cy), add(z0, cz), push, gx3, gy3, gz3);
  }
}
