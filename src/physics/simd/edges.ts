import { EDGE_BATCH_COUNT, EDGE_BATCHES, EDGE_DAMPING, EDGE_ROWS, POSITIONS, TINY, VELOCITIES } from '../kernel/layout';
import { add, addProduct, dot, gatherW, gatherX, gatherY, gatherZ, mul, scatter, setting, sub, word } from './lanes';

export function dampEdges(body: usize): void {
  const positions = word(body, POSITIONS), velocities = word(body, VELOCITIES);
  const damping = f32x4.splat(setting(body, EDGE_DAMPING));
  const zero = f32x4.splat(0);
  const end = word(body, EDGE_BATCHES) + word(body, EDGE_BATCH_COUNT) * EDGE_ROWS * 16;
  for (let batch = word(body, EDGE_BATCHES); batch < end; batch += EDGE_ROWS * 16) {
    const x = sub(gatherX(positions, batch, 1), gatherX(positions, batch, 0));
    const y = sub(gatherY(positions, batch, 1), gatherY(positions, batch, 0));
    const z = sub(gatherZ(positions, batch, 1), gatherZ(positions, batch, 0));
    const fromWeight = gatherW(positions, batch, 0), toWeight = gatherW(positions, batch, 1);
    const fromX = gatherX(velocities, batch, 0), fromY = gatherY(velocities, batch, 0), fromZ = gatherZ(velocities, batch, 0);
    const toX = gatherX(velocities, batch, 1), toY = gatherY(velocities, batch, 1), toZ = gatherZ(velocities, batch, 1);
    const stretching = dot(x, y, z, sub(toX, fromX), sub(toY, fromY), sub(toZ, fromZ));
    const resistance = addProduct(f32x4.splat(<f32>TINY), dot(x, y, z, x, y, z), add(fromWeight, toWeight));
    const impulse = f32x4.div(mul(damping, stretching), resistance);
    const fromPush = mul(impulse, fromWeight), toPush = f32x4.neg(mul(impulse, toWeight));
    scatter(velocities, batch, 0, addProduct(fromX, x, fromPush), addProduct(fromY, y, fromPush), addProduct(fromZ, z, fromPush), zero);
    scatter(velocities, batch, 1, addProduct(toX, x, toPush), addProduct(toY, y, toPush), addProduct(toZ, z, toPush), zero);
  }
}
