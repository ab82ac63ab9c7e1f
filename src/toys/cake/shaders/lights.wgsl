// The daylight and the flames, which light everything on the table.
import package::render::shaders::bindings::{frame, toy};
import package::render::shaders::curves::{fromSrgb, neutral};
import package::render::shaders::math::unit;
import package::toys::cake::constants::{DARK_BACKDROP, MAX_CANDLES, MAX_PUDDLES};

struct ToyUniforms {
  knife: mat4x4f,
  // Each flame's position and size.
  flames: array<vec4f, i32(MAX_CANDLES)>,
  // Each puddle's x, z and radius, then what its jelly absorbs.
  puddles: array<vec4f, i32(MAX_PUDDLES) * 2>,
  torch: vec4f,
  puddleCount: f32,
  flameCount: f32,
  isKnifeVisible: f32,
  // 1 with the lights on, 0 with them off.
  daylight: f32,
  // How far the picture has faded to the page's colour.
  fade: f32,
}

const FLAME_COLOUR = vec3f(1.0, 0.6, 0.27);
const TORCH_COLOUR = vec3f(0.3, 0.45, 1.0);
// What is left of the daylight with the lights off.
const DUSK = vec3f(0.085, 0.065, 0.058);

fn darkness() -> f32 { return 1.0 - toy.daylight; }

fn daylight() -> vec3f { return mix(DUSK, vec3f(1.0), toy.daylight * toy.daylight); }

// The backdrop as the page shows it, in linear light.
fn pageColour() -> vec3f {
  let dark = fromSrgb(DARK_BACKDROP / 255.0);
  return mix(neutral(frame.floorColour) * frame.floorGain, dark, darkness() * (2.0 - darkness()));
}

// Many candles are brighter than a few, but not in proportion. The eye also opens up in the dark.
fn flamePower() -> f32 { return mix(0.1, 1.0, darkness()) * inverseSqrt(toy.flameCount * 5.0) * 5.0; }

// The flames' light on a matt surface. `wrap` lets it reach round, as it does in wax.
fn firelight(world: vec3f, normal: vec3f, wrap: f32) -> vec3f {
  var sum = 0.0;
  for (var index = 0; index < i32(toy.flameCount); index++) {
    let toward = toy.flames[index].xyz - world;
    sum += toy.flames[index].w * mix(saturate(dot(unit(toward), normal)), 1.0, wrap) / (dot(toward, toward) + 0.6);
  }
  let toTorch = toy.torch.xyz - world;
  return FLAME_COLOUR * (sum * 0.55 * flamePower())
    + TORCH_COLOUR * (toy.torch.w * 0.2 / (dot(toTorch, toTorch) + 0.3));
}

// The flames as a wet surface mirrors them.
fn flamesAlong(world: vec3f, direction: vec3f, blur: f32) -> vec3f {
  var sum = 0.0;
  for (var index = 0; index < i32(toy.flameCount); index++) {
    let toward = toy.flames[index].xyz - world;
    let miss = (unit(toward) - direction) * vec3f(1.0, 0.5, 1.0);
    let size = 0.0025 / (dot(toward, toward) + 0.01);
    sum += toy.flames[index].w * exp(-dot(miss, miss) / (size + blur * blur)) * size / (size + blur * blur);
  }
  return FLAME_COLOUR * (sum * 16.0);
}

// The candles' light after it has spread through the jelly, which makes a lantern of it.
fn lantern(world: vec3f) -> vec3f {
  var sum = 0.0;
  for (var index = 0; index < i32(toy.flameCount); index++) {
    let toward = (toy.flames[index].xyz - world) * vec3f(1.0, 0.42, 1.0);
    sum += toy.flames[index].w / (dot(toward, toward) + 0.7);
  }
  return vec3f(1.0, 0.82, 0.66) * (sum * 0.36 * flamePower());
}
