import package::render::shaders::cover::{Cover, cover};
import package::render::shaders::frame::{frame, bilinear};
import package::render::shaders::noise::{pixelNoise, spiralTap};

// Both maps hold a colour, and in alpha how near to the floor the thing is: 1 / (1 + height), or 0 for nothing.
@group(0) @binding(2) var keyShadow: texture_2d<f32>;
@group(0) @binding(3) var heightMap: texture_2d<f32>;
@group(0) @binding(4) var grainyFloorLight: texture_2d<f32>;

// The key light's share of the floor's light, and how fast its penumbra widens with height.
const KEY_SHARE = 0.38;
const PENUMBRA = 0.5;
const SEARCH_RADIUS = 0.55;
const CONTACT_RADIUS = 0.22;
const OCCLUSION_RADIUS = 1.05;

// Percentage-closer soft shadows: find how high the blockers are, then filter over a disk to match.
fn keyLight(uv: vec2f, perUnit: f32, turn: f32) -> vec3f {
  var nearness = 0.0;
  var found = 0.0;
  for (var tap = 0.0; tap < frame.shadowTaps; tap += 1.0) {
    let offset = spiralTap(tap, frame.shadowTaps, turn);
    let blocker = textureSampleLevel(keyShadow, bilinear, uv + offset * length(offset) * SEARCH_RADIUS * perUnit, 0.0).a;
    let weight = step(0.05, blocker) * (1.1 - length(offset));
    nearness += blocker * weight;
    found += weight;
  }
  let height = (found + 0.02) / (nearness + 0.01) - 1.0;
  let radius = clamp(0.03 + PENUMBRA * height, 0.04, 0.8) * perUnit;
  var light = vec3f(0.0);
  for (var tap = 0.0; tap < frame.shadowTaps; tap += 1.0) {
    light += textureSampleLevel(keyShadow, bilinear, uv + spiralTap(tap, frame.shadowTaps, turn) * radius, 0.0).rgb;
  }
  return light / frame.shadowTaps;
}

// The sky that nearby jelly hides is replaced by the light that the jelly itself gives off.
fn skyLight(uv: vec2f, perUnit: f32, turn: f32) -> vec3f {
  var lost = vec3f(0.0);
  var contact = vec3f(0.0);
  for (var tap = 0.0; tap < frame.shadowTaps; tap += 1.0) {
    let offset = spiralTap(tap, frame.shadowTaps, turn);
    let crowded = offset * length(offset) * perUnit;
    let wide = textureSampleLevel(heightMap, bilinear, uv + crowded * OCCLUSION_RADIUS, 0.0);
    let close = textureSampleLevel(heightMap, bilinear, uv - crowded * CONTACT_RADIUS, 0.0);
    lost += (1.0 - wide.rgb) * wide.a * wide.a * (1.0 - dot(offset, offset)) * 2.0;
    contact += (1.0 - close.rgb * 0.62) * smoothstep(0.8, 0.98, close.a);
  }
  return max(1.0 - 0.8 * lost / frame.shadowTaps, vec3f(0.0)) * (1.0 - 0.78 * contact / frame.shadowTaps);
}

@vertex fn coverVertex(@builtin(vertex_index) index: u32) -> Cover { return cover(index); }

@fragment fn gatherFragment(at: Cover) -> @location(0) vec4f {
  let perUnit = 0.5 / frame.floorRegion.z;
  let turn = pixelNoise(at.pixel.xy) * 6.2832;
  return vec4f(mix(skyLight(at.uv, perUnit, turn), keyLight(at.uv, perUnit, turn), KEY_SHARE), 1.0);
}

@fragment fn blurFragment(at: Cover) -> @location(0) vec4f {
  let texel = 1.0 / vec2f(textureDimensions(grainyFloorLight));
  var sum = vec3f(0.0);
  for (var y = -1.0; y < 1.5; y += 1.0) {
    for (var x = -1.0; x < 1.5; x += 1.0) {
      sum += textureSampleLevel(grainyFloorLight, bilinear, at.uv + vec2f(x, y) * texel * 1.4, 0.0).rgb;
    }
  }
  let fromMiddle = abs(at.uv - 0.5);
  return vec4f(mix(sum / 9.0, vec3f(1.0), smoothstep(0.4, 0.49, max(fromMiddle.x, fromMiddle.y))), 1.0);
}
