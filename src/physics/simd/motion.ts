import {
  ADDED_DRIFT,
  ADDED_SPIN,
  BOX_MAX,
  BOX_MIN,
  CENTRE,
  COVARIANCE,
  GROUND_HEIGHT,
  GROUNDED,
  KEPT_SHARE,
  MEAN_MOMENTUM,
  MEAN_SQUARED_SPEED,
  MEAN_VELOCITY,
  NODE_COUNT,
  POSE,
  POSE_PULL,
  POSITIONS,
  REST_OFFSETS,
  SPREAD,
  SQUARED_DEVIATION,
  TOP_SQUARED_SPEED,
  VELOCITIES,
} from '../kernel/layout';
import { add, addProduct, cross, mul, setting, sub, sum, word } from './lanes';


@inline function vectorAt(body: usize, index: i32): v128 {
  return v128.load(body + index * 4);
}


@inline function putVector(body: usize, index: i32, vector: v128): void {
  v128.store(body + index * 4, vector);
}

/** x y z becomes y z x. */
@inline function cycle(vector: v128): v128 {
  return v128.shuffle<f32>(vector, vector, 1, 2, 0, 3);
}


@inline function vectorProduct(a: v128, b: v128): v128 {
  return cycle(cross(a, cycle(b), cycle(a), b));
}

function findCentre(body: usize): void {
  const positions = word(body, POSITIONS),
    velocities = word(body, VELOCITIES),
    rest = word(body, REST_OFFSETS);
  // Summing offsets from the first node keeps the precision of a body that is far from the origin.
  const origin = v128.load(positions);
  let low = f32x4.splat(Infinity),
    high = f32x4.splat(-Infinity),
    centre = f32x4.splat(0),
    velocity = centre,
    grounded = 0;
  for (let at: usize = 0, end = word(body, NODE_COUNT) * 16; at < end; at += 16) {
    const position = v128.load(positions + at),
      share = v128.load32_splat(rest + at, 12);
    low = f32x4.pmin(low, position);
    high = f32x4.pmax(high, position);
    centre = addProduct(centre, sub(position, origin), share);
    velocity = addProduct(velocity, v128.load(velocities + at), share);
    grounded += i32(load<f32>(positions + at, 4) < <f32>GROUND_HEIGHT);
  }
  putVector(body, BOX_MIN, low);
  putVector(body, BOX_MAX, high);
  putVector(body, CENTRE, add(origin, centre));
  putVector(body, MEAN_VELOCITY, velocity);
  store<f32>(body + GROUNDED * 4, <f32>grounded);
}

export function measure(body: usize): void {
  findCentre(body);
  const positions = word(body, POSITIONS),
    velocities = word(body, VELOCITIES),
    rest = word(body, REST_OFFSETS),
    centre = vectorAt(body, CENTRE);
  let momentum = f32x4.splat(0),
    covarianceX = momentum,
    covarianceY = momentum,
    covarianceZ = momentum,
    spreadX = momentum,
    spreadY = momentum,
    spreadZ = momentum;
  let meanSquared: f32 = 0,
    topSquared: f32 = 0;
  for (let at: usize = 0, end = word(body, NODE_COUNT) * 16; at < end; at += 16) {
    const offset = sub(v128.load(positions + at), centre),
      weighted = mul(offset, v128.load32_splat(rest + at, 12)),
      velocity = v128.load(velocities + at),
      squared = sum(mul(velocity, velocity));
    meanSquared += squared * load<f32>(rest + at, 12);
    if (squared > topSquared) topSquared = squared;
    momentum = add(momentum, vectorProduct(weighted, velocity));
    covarianceX = addProduct(covarianceX, weighted, v128.load32_splat(rest + at));
    covarianceY = addProduct(covarianceY, weighted, v128.load32_splat(rest + at, 4));
    covarianceZ = addProduct(covarianceZ, weighted, v128.load32_splat(rest + at, 8));
    spreadX = addProduct(spreadX, weighted, v128.shuffle<f32>(offset, offset, 0, 0, 0, 0));
    spreadY = addProduct(spreadY, weighted, v128.shuffle<f32>(offset, offset, 1, 1, 1, 1));
    spreadZ = addProduct(spreadZ, weighted, v128.shuffle<f32>(offset, offset, 2, 2, 2, 2));
  }
  putVector(body, MEAN_MOMENTUM, momentum);
  putVector(body, COVARIANCE, covarianceX);
  putVector(body, COVARIANCE + 4, covarianceY);
  putVector(body, COVARIANCE + 8, covarianceZ);
  putVector(body, SPREAD, spreadX);
  putVector(body, SPREAD + 4, spreadY);
  putVector(body, SPREAD + 8, spreadZ);
  store<f32>(body + MEAN_SQUARED_SPEED * 4, meanSquared);
  store<f32>(body + TOP_SQUARED_SPEED * 4, topSquared);
}


@inline function toPose(body: usize, at: usize): v128 {
  const rest = word(body, REST_OFFSETS) + at;
  let off = sub(vectorAt(body, CENTRE), v128.load(word(body, POSITIONS) + at));
  off = addProduct(off, vectorAt(body, POSE), v128.load32_splat(rest));
  off = addProduct(off, vectorAt(body, POSE + 4), v128.load32_splat(rest, 4));
  return addProduct(off, vectorAt(body, POSE + 8), v128.load32_splat(rest, 8));
}

export function findDeviation(body: usize): void {
  let worst: f32 = 0;
  for (let at: usize = 0, end = word(body, NODE_COUNT) * 16; at < end; at += 16) {
    const off = toPose(body, at),
      squared = sum(mul(off, off));
    if (squared > worst) worst = squared;
  }
  store<f32>(body + SQUARED_DEVIATION * 4, worst);
}

export function pullToPose(body: usize): void {
  const velocities = word(body, VELOCITIES),
    pull = f32x4.splat(setting(body, POSE_PULL));
  for (let at: usize = 0, end = word(body, NODE_COUNT) * 16; at < end; at += 16)
    v128.store(
      velocities + at,
      f32x4.replace_lane(addProduct(v128.load(velocities + at), toPose(body, at), pull), 3, 0),
    );
}

export function dampNodes(body: usize): void {
  const positions = word(body, POSITIONS),
    velocities = word(body, VELOCITIES);
  const centre = vectorAt(body, CENTRE),
    drift = vectorAt(body, ADDED_DRIFT),
    spin = vectorAt(body, ADDED_SPIN),
    kept = f32x4.splat(setting(body, KEPT_SHARE));
  for (let at: usize = 0, end = word(body, NODE_COUNT) * 16; at < end; at += 16) {
    const added = add(drift, vectorProduct(spin, sub(v128.load(positions + at), centre)));
    v128.store(velocities + at, f32x4.replace_lane(addProduct(added, v128.load(velocities + at), kept), 3, 0));
  }
}
