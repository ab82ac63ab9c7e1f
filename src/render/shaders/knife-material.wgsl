// The knife's materials and its shadow, for a toy whose uniforms have a `knife` matrix and `isKnifeVisible`.
import hooks::{environment, irradiance};
import package::geometry::props::constants::{BLADE_HEIGHT, BLADE_LENGTH};
import package::geometry::props::constants::{KNIFE_FINISH_BEVEL, KNIFE_FINISH_BLADE, KNIFE_FINISH_MIRROR};
import package::render::shaders::bindings::{frame, toy};
import package::render::shaders::hit;
import package::render::shaders::lamps::keyHighlight;
import package::render::shaders::math::unit;
import package::render::shaders::noise::noise;
import package::render::shaders::surroundings::surroundings;

const STEEL = vec3f(0.76, 0.80, 0.86);

// A flat blade would mirror one even patch of floor. Product photographers bend what it sees with cards instead:
// a dark board low down, a bright sweep above it, and a pair of slanting strip lights.
fn bladeCards(local: vec3f, mirrored: vec3f, brushing: f32) -> vec3f {
  let sideways = dot(mirrored, toy.knife[0].xyz) / frame.scale;
  let height = local.y / BLADE_HEIGHT + 0.1 * local.x + 0.5 * (mirrored.y + 0.55) + 0.022 * brushing;
  let sweep = 0.05 + 0.3 * smoothstep(0.0, 0.75, height)
    + 0.5 * smoothstep(0.62, 0.74, height) * (1.0 - 0.75 * smoothstep(0.75, 1.15, height));
  let slant = local.x * 0.55 - local.y * 0.3 + sideways * 1.3 + 0.018 * brushing;
  let wide = (slant - 0.17) * 7.5;
  let narrow = (slant + 0.33) * 19.0;
  return vec3f(sweep + (0.75 * exp(-wide * wide * abs(wide)) + 0.45 * exp(-narrow * narrow)) * (0.45 + local.y));
}

fn walnut(local: vec3f, normal: vec3f, view: vec3f, detail: f32) -> vec3f {
  let wander = noise(local * vec3f(1.6, 14.0, 14.0));
  let rings = sin((local.y + local.z * 0.6) * 150.0 + wander * 5.0);
  let pores = noise(local * vec3f(9.0, 330.0, 330.0)) * detail;
  let paleness = saturate(0.5 + 0.22 * rings + 0.3 * wander + 0.22 * pores);
  let wood = mix(vec3f(0.075, 0.042, 0.028), vec3f(0.21, 0.115, 0.062), paleness);
  let grazing = 1.0 - saturate(-dot(view, normal));
  let oil = environment(reflect(view, normal), 0.3) * (0.025 + 0.2 * grazing * grazing * grazing * grazing);
  return wood * irradiance(normal, 1.0) * 1.15 + oil * (1.0 + 0.3 * pores);
}

fn shadeKnife(finish: f32) -> vec3f {
  let world = hit::world;
  let local = hit::rest;
  let normal = hit::normal;
  let view = hit::view;
  let mirrored = reflect(view, normal);
  // Scratches finer than a pixel would shimmer.
  let detail = 1.0 - smoothstep(0.002, 0.007, distance(world, frame.eye) * frame.pixelAngle / frame.scale);
  let brushing = noise(local * vec3f(1.5, 260.0, 0.0)) * detail + 0.5 * noise(local * vec3f(0.9, 70.0, 0.0));
  if (finish == KNIFE_FINISH_BLADE) {
    let around = min(surroundings(world, mirrored, 0.25), vec3f(1.6));
    return STEEL * (bladeCards(local, mirrored, brushing) * (0.62 + 0.5 * around) * (1.0 + 0.025 * brushing) + 0.03);
  }
  if (finish == KNIFE_FINISH_BEVEL) {
    let grind = noise(local * vec3f(240.0, 4.0, 0.0)) * detail;
    let satin = 0.52 + 0.55 * bladeCards(vec3f(local.x + 0.2, 0.3, 0.0), mirrored, 0.0).x;
    return STEEL * (satin * (1.0 + 0.04 * grind) + 0.3 * keyHighlight(normal, -view, 0.3));
  }
  if (finish == KNIFE_FINISH_MIRROR) {
    let board = mix(0.12, 1.0, smoothstep(0.0, 0.25, abs(mirrored.y + 0.3) - 0.15));
    return STEEL * (min(surroundings(world, mirrored, 0.1), vec3f(2.5)) * board + 0.05);
  }
  return walnut(local, normal, view, detail);
}

// How much of the key light gets past the knife. The blade counts as a rectangle, with a penumbra that widens with
// distance.
fn pastKnife(world: vec3f) -> f32 {
  let axes = mat3x3f(toy.knife[0].xyz, toy.knife[1].xyz, toy.knife[2].xyz);
  let origin = (world - toy.knife[3].xyz) * axes / (frame.scale * frame.scale);
  let toward = frame.key * axes / frame.scale;
  let reach = -origin.z * toward.z / max(toward.z * toward.z, 1e-4);
  let soft = 0.02 + 0.3 * abs(reach);
  let halfSize = vec2f(BLADE_LENGTH, BLADE_HEIGHT) / 2.0;
  let outside = abs(origin.xy + toward.xy * reach - vec2f(0.0, halfSize.y)) - halfSize;
  let covered = 1.0 - smoothstep(vec2f(-soft), vec2f(soft), outside);
  return 1.0 - toy.isKnifeVisible * covered.x * covered.y * smoothstep(-0.02, 0.02, reach);
}
