import {
  BATCH_COUNT,
  BATCHES,
  CELL_INVERSE_TRACE,
  CELL_MASS_SHARES,
  CELL_OFFSETS,
  CELL_ROWS,
  CELL_STIFFNESS,
  CELL_VOLUMES,
  NODES,
  POSITIONS,
  ROTATION,
  SCRATCH,
  SHAPE_STIFFNESS,
  STRAIN_STIFFENING,
  TINY,
  VOLUME_COMPLIANCE,
} from '../kernel/layout';
import {
  add,
  addProduct,
  cross,
  dot,
  dotRows,
  gatherW,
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

// Eight corners do not fit in registers, so they live in scratch memory. A corner's rows are x, y, z, its inverse mass,
// and the vector to its goal.
const CORNER_ROWS = 8;
const WEIGHT = 3;
const TO_GOAL = 4;


@inline function loadCorner(corner: i32, index: i32): v128 {
  return row(SCRATCH, corner * CORNER_ROWS + index);
}


@inline function storeCorner(corner: i32, index: i32, value: v128): void {
  v128.store(SCRATCH + (corner * CORNER_ROWS + index) * 16, value);
}


@inline function move(corner: i32, share: v128, x: v128, y: v128, z: v128): void {
  storeCorner(corner, 0, addProduct(loadCorner(corner, 0), share, x));
  storeCorner(corner, 1, addProduct(loadCorner(corner, 1), share, y));
  storeCorner(corner, 2, addProduct(loadCorner(corner, 2), share, z));
}


@inline function projectVolume(restVolume: v128, compliance: v128, o: i32, a: i32, b: i32, c: i32): void {
  const ax = sub(loadCorner(a, 0), loadCorner(o, 0)),
    ay = sub(loadCorner(a, 1), loadCorner(o, 1)),
    az = sub(loadCorner(a, 2), loadCorner(o, 2));
  const bx = sub(loadCorner(b, 0), loadCorner(o, 0)),
    by = sub(loadCorner(b, 1), loadCorner(o, 1)),
    bz = sub(loadCorner(b, 2), loadCorner(o, 2));
  const cx = sub(loadCorner(c, 0), loadCorner(o, 0)),
    cy = sub(loadCorner(c, 1), loadCorner(o, 1)),
    cz = sub(loadCorner(c, 2), loadCorner(o, 2));
  const x1 = cross(by, cz, bz, cy),
    y1 = cross(bz, cx, bx, cz),
    z1 = cross(bx, cy, by, cx);
  const x2 = cross(cy, az, cz, ay),
    y2 = cross(cz, ax, cx, az),
    z2 = cross(cx, ay, cy, ax);
  const x3 = cross(ay, bz, az, by),
    y3 = cross(az, bx, ax, bz),
    z3 = cross(ax, by, ay, bx);
  const x0 = add(add(x1, x2), x3),
    y0 = add(add(y1, y2), y3),
    z0 = add(add(z1, z2), z3);
  const volume = dot(ax, ay, az, x1, y1, z1);
  const resistance = add(
    addProduct(
      mul(loadCorner(o, WEIGHT), dot(x0, y0, z0, x0, y0, z0)),
      loadCorner(a, WEIGHT),
      dot(x1, y1, z1, x1, y1, z1),
    ),
    addProduct(
      mul(loadCorner(b, WEIGHT), dot(x2, y2, z2, x2, y2, z2)),
      loadCorner(c, WEIGHT),
      dot(x3, y3, z3, x3, y3, z3),
    ),
  );
  const zero = f32x4.splat(0);
  const slack = f32x4.pmin(f32x4.pmax(sub(add(volume, volume), restVolume), zero), restVolume);
  const error = v128.and(sub(restVolume, volume), f32x4.gt(restVolume, zero));
  const push = f32x4.div(error, add(resistance, addProduct(f32x4.splat(<f32>TINY), compliance, slack)));
  move(o, f32x4.neg(mul(push, loadCorner(o, WEIGHT))), x0, y0, z0);
  move(a, mul(push, loadCorner(a, WEIGHT)), x1, y1, z1);
  move(b, mul(push, loadCorner(b, WEIGHT)), x2, y2, z2);
  move(c, mul(push, loadCorner(c, WEIGHT)), x3, y3, z3);
}

export function projectCells(body: usize): void {
  const nodes = word(body, POSITIONS);
  const zero = f32x4.splat(0),
    one = f32x4.splat(1);
  const stiffness = f32x4.splat(setting(body, SHAPE_STIFFNESS)),
    stiffening = f32x4.splat(setting(body, STRAIN_STIFFENING));
  const compliance = f32x4.splat(setting(body, VOLUME_COMPLIANCE));
  const end = word(body, BATCHES) + word(body, BATCH_COUNT) * CELL_ROWS * 16;
  for (let batch = word(body, BATCHES); batch < end; batch += CELL_ROWS * 16) {
    // Positions are taken relative to the first corner, which keeps the sums small and so precise.
    const baseX = gatherX(nodes, batch, NODES),
      baseY = gatherY(nodes, batch, NODES),
      baseZ = gatherZ(nodes, batch, NODES);
    let centreX = zero,
      centreY = zero,
      centreZ = zero;
    let ux = zero,
      uy = zero,
      uz = zero,
      vx = zero,
      vy = zero,
      vz = zero,
      wx = zero,
      wy = zero,
      wz = zero;
    for (let corner = 0; corner < 8; corner++) {
      const x = sub(gatherX(nodes, batch, NODES + corner), baseX),
        y = sub(gatherY(nodes, batch, NODES + corner), baseY),
        z = sub(gatherZ(nodes, batch, NODES + corner), baseZ);
      storeCorner(corner, WEIGHT, gatherW(nodes, batch, NODES + corner));
      storeCorner(corner, 0, x);
      storeCorner(corner, 1, y);
      storeCorner(corner, 2, z);
      const share = row(batch, CELL_MASS_SHARES + corner);
      const massX = mul(share, x),
        massY = mul(share, y),
        massZ = mul(share, z);
      centreX = add(centreX, massX);
      centreY = add(centreY, massY);
      centreZ = add(centreZ, massZ);
      const restX = row(batch, CELL_OFFSETS + corner * 3),
        restY = row(batch, CELL_OFFSETS + corner * 3 + 1),
        restZ = row(batch, CELL_OFFSETS + corner * 3 + 2);
      ux = addProduct(ux, massX, restX);
      uy = addProduct(uy, massY, restX);
      uz = addProduct(uz, massZ, restX);
      vx = addProduct(vx, massX, restY);
      vy = addProduct(vy, massY, restY);
      vz = addProduct(vz, massZ, restY);
      wx = addProduct(wx, massX, restZ);
      wy = addProduct(wy, massY, restZ);
      wz = addProduct(wz, massZ, restZ);
    }
    const scale = row(batch, CELL_INVERSE_TRACE);
    refineRotation(
      batch,
      mul(ux, scale),
      mul(uy, scale),
      mul(uz, scale),
      mul(vx, scale),
      mul(vy, scale),
      mul(vz, scale),
      mul(wx, scale),
      mul(wy, scale),
      mul(wz, scale),
    );

    const x = row(batch, ROTATION),
      y = row(batch, ROTATION + 1),
      z = row(batch, ROTATION + 2),
      w = row(batch, ROTATION + 3);
    const xx = diagonal(y, z),
      yx = twiceDifference(x, y, w, z),
      zx = twiceSum(x, z, w, y);
    const xy = twiceSum(x, y, w, z),
      yy = diagonal(x, z),
      zy = twiceDifference(y, z, w, x);
    const xz = twiceDifference(x, z, w, y),
      yz = twiceSum(y, z, w, x),
      zz = diagonal(x, y);
    let strain = zero;
    for (let corner = 0; corner < 8; corner++) {
      const offsets = CELL_OFFSETS + corner * 3;
      const toX = add(sub(centreX, loadCorner(corner, 0)), dotRows(batch, offsets, 1, xx, yx, zx));
      const toY = add(sub(centreY, loadCorner(corner, 1)), dotRows(batch, offsets, 1, xy, yy, zy));
      const toZ = add(sub(centreZ, loadCorner(corner, 2)), dotRows(batch, offsets, 1, xz, yz, zz));
      storeCorner(corner, TO_GOAL, toX);
      storeCorner(corner, TO_GOAL + 1, toY);
      storeCorner(corner, TO_GOAL + 2, toZ);
      strain = addProduct(strain, row(batch, CELL_MASS_SHARES + corner), dot(toX, toY, toZ, toX, toY, toZ));
    }
    const pull = mul(mul(stiffness, row(batch, CELL_STIFFNESS)), addProduct(one, stiffening, mul(strain, scale)));
    const share = f32x4.div(pull, add(one, pull));
    for (let corner = 0; corner < 8; corner++)
      move(
        corner,
        share,
        loadCorner(corner, TO_GOAL),
        loadCorner(corner, TO_GOAL + 1),
        loadCorner(corner, TO_GOAL + 2),
      );

    // The five tets of `CELL_TETS` in geometry/lattices/hex-lattice.ts.
    projectVolume(row(batch, CELL_VOLUMES), compliance, 0, 3, 6, 5);
    projectVolume(row(batch, CELL_VOLUMES + 1), compliance, 1, 0, 5, 3);
    projectVolume(row(batch, CELL_VOLUMES + 2), compliance, 2, 0, 3, 6);
    projectVolume(row(batch, CELL_VOLUMES + 3), compliance, 4, 0, 6, 5);
    projectVolume(row(batch, CELL_VOLUMES + 4), compliance, 7, 3, 5, 6);
    for (let corner = 0; corner < 8; corner++) {
      scatter(
        nodes,
        batch,
        NODES + corner,
        add(loadCorner(corner, 0), baseX),
        add(loadCorner(corner, 1), baseY),
        add(loadCorner(corner, 2), baseZ),
        loadCorner(corner, WEIGHT),
      );
    }
  }
}
