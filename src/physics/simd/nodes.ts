import {
  GRAVITY,
  KINETIC_FRICTION,
  MAX_SPEED,
  NODE_COUNT,
  POSITIONS,
  PREVIOUS,
  STATIC_FRICTION,
  SUBSTEP_SECONDS,
  VELOCITIES,
} from '../kernel/layout';
import { addProduct, mul, setting, sub, word } from './lanes';

export function predict(body: usize): void {
  const positions = word(body, POSITIONS),
    previous = word(body, PREVIOUS),
    velocities = word(body, VELOCITIES);
  const seconds = f32x4.splat(setting(body, SUBSTEP_SECONDS));
  const fall = mul(f32x4(0, setting(body, GRAVITY), 0, 0), seconds);
  for (let at: usize = 0, end = word(body, NODE_COUNT) * 16; at < end; at += 16) {
    const position = v128.load(positions + at);
    v128.store(previous + at, position);
    v128.store(positions + at, addProduct(position, sub(v128.load(velocities + at), fall), seconds));
  }
}

export function commit(body: usize): void {
  const positions = word(body, POSITIONS),
    previous = word(body, PREVIOUS),
    velocities = word(body, VELOCITIES);
  const perSecond = f32x4.splat(1 / setting(body, SUBSTEP_SECONDS));
  const maxSpeed = setting(body, MAX_SPEED);
  for (let at: usize = 0, end = word(body, NODE_COUNT) * 16; at < end; at += 16) {
    const before = v128.load(previous + at);
    let position = v128.load(positions + at);
    const depth = -f32x4.extract_lane(position, 1);
    if (depth > 0) {
      const moved = sub(position, before);
      const slideX = f32x4.extract_lane(moved, 0),
        slideZ = f32x4.extract_lane(moved, 2);
      const slide = sqrt<f32>(slideX * slideX + slideZ * slideZ);
      const sticks = slide <= depth * setting(body, STATIC_FRICTION);
      const kept: f32 = sticks ? 0 : 1 - (depth * setting(body, KINETIC_FRICTION)) / slide;
      position = f32x4.replace_lane(addProduct(before, moved, f32x4.splat(kept)), 1, 0);
      v128.store(positions + at, position);
    }
    let velocity = mul(sub(position, before), perSecond);
    const squares = mul(velocity, velocity);
    const squared = f32x4.extract_lane(squares, 0) + f32x4.extract_lane(squares, 1) + f32x4.extract_lane(squares, 2);
    if (squared > maxSpeed * maxSpeed) velocity = mul(velocity, f32x4.splat(maxSpeed / sqrt<f32>(squared)));
    v128.store(velocities + at, velocity);
  }
}
