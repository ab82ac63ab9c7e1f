import {
  EDGE_BATCH_COUNT,
  EDGE_BATCHES,
  EDGE_DAMPING,
  EDGE_LENGTH,
  EDGE_ROWS,
  MAX_STRETCH,
  MIN_STRETCH,
  POSITIONS,
  TINY,
  VELOCITIES,
} from '../kernel/layout';
import {
  add,
  addProduct,
  dot,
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

export function limitEdges(body: usize): void {
  const nodes = word(body, POSITIONS);
  const least = f32x4.splat(setting(body, MIN_STRETCH)),
    most = f32x4.splat(setting(body, MAX_STRETCH));
  const end = word(body, EDGE_BATCHES) + word(body, EDGE_BATCH_COUNT) * EDGE_ROWS * 16;
  for (let batch = word(body, EDGE_BATCHES); batch < end; batch += EDGE_ROWS * 16) {
    const fromX = gatherX(nodes, batch, 0),
      fromY = gatherY(nodes, batch, 0),
      fromZ = gatherZ(nodes, batch, 0);
    const toX = gatherX(nodes, batch, 1),
      toY = gatherY(nodes, batch, 1),
      toZ = gatherZ(nodes, batch, 1);
    const x = sub(toX, fromX),
      y = sub(toY, fromY),
      z = sub(toZ, fromZ);
    const length = f32x4.sqrt(dot(x, y, z, x, y, z)),
      rest = row(batch, EDGE_LENGTH);
    const excess = sub(length, f32x4.pmin(f32x4.pmax(length, mul(rest, least)), mul(rest, most)));
    if (!v128.any_true(excess)) continue;
    const fromWeight = gatherW(nodes, batch, 0),
      toWeight = gatherW(nodes, batch, 1);
    const pull = f32x4.div(excess, addProduct(f32x4.splat(<f32>TINY), length, add(fromWeight, toWeight)));
    const fromPush = mul(pull, fromWeight),
      toPush = f32x4.neg(mul(pull, toWeight));
    scatter(
      nodes,
      batch,
      0,
      addProduct(fromX, x, fromPush),
      addProduct(fromY, y, fromPush),
      addProduct(fromZ, z, fromPush),
      fromWeight,
    );
    scatter(
      nodes,
      batch,
      1,
      addProduct(toX, x, toPush),
      addProduct(toY, y, toPush),
      addProduct(toZ, z, toPush),
      toWeight,
    );
  }
}

export function dampEdges(body: usize): void {
  const positions = word(body, POSITIONS),
    velocities = word(body, VELOCITIES);
  const damping = f32x4.splat(setting(body, EDGE_DAMPING));
  const zero = f32x4.splat(0);
  const end = word(body, EDGE_BATCHES) + word(body, EDGE_BATCH_COUNT) * EDGE_ROWS * 16;
  for (let batch = word(body, EDGE_BATCHES); batch < end; batch += EDGE_ROWS * 16) {
    const x = sub(gatherX(positions, batch, 1), gatherX(positions, batch, 0));
    const y = sub(gatherY(positions, batch, 1), gatherY(positions, batch, 0));
    const z = sub(gatherZ(positions, batch, 1), gatherZ(positions, batch, 0));
    const fromWeight = gatherW(positions, batch, 0),
      toWeight = gatherW(positions, batch, 1);
    const fromX = gatherX(velocities, batch, 0),
      fromY = gatherY(velocities, batch, 0),
      fromZ = gatherZ(velocities, batch, 0);
    const toX = gatherX(velocities, batch, 1),
      toY = gatherY(velocities, batch, 1),
      toZ = gatherZ(velocities, batch, 1);
    const stretching = dot(x, y, z, sub(toX, fromX), sub(toY, fromY), sub(toZ, fromZ));
    const resistance = addProduct(f32x4.splat(<f32>TINY), dot(x, y, z, x, y, z), add(fromWeight, toWeight));
    const impulse = f32x4.div(mul(damping, stretching), resistance);
    const fromPush = mul(impulse, fromWeight),
      toPush = f32x4.neg(mul(impulse, toWeight));
    scatter(
      velocities,
      batch,
      0,
      addProduct(fromX, x, fromPush),
      addProduct(fromY, y, fromPush),
      addProduct(fromZ, z, fromPush),
      zero,
    );
    scatter(
      velocities,
      batch,
      1,
      addProduct(toX, x, toPush),
      addProduct(toY, y, toPush),
      addProduct(toZ, z, toPush),
      zero,
    );
  }
}
