import package::render::shaders::cover::{Cover, cover};
import package::render::shaders::frame::{frame, bilinear};
import package::render::shaders::noise::{firstHeading, nextHeading};

// Both maps hold a colour, and in alpha the nearness of the thing to the floor, or 0 for nothing. Lengths here are in units of the scene's scale.
@group(0) @binding(2) var keyShadow: texture_2d<f32>;
@group(0) @binding(3) var heightMap: texture_2d<f32>;
@group(0) @binding(4) var grainyFloorLight: texture_2d<f32>;

// The key light's share of the floor's light, and how fast its penumbra widens with height.
const KEY_SHARE = 0.38;
const PENUMBRA = 0.5;
const SEARCH_RADIUS = 0.55;
const CONTACT_RADIUS = 0.17;
const OCCLUSION_RADIUS = 1.05;

// Percentage-closer soft shadows: find how high the blockers are, then filter over a disk to match.
fn keyLight(uv: vec2f, perUnit: f32, start: vec2f) -> vec3f {
  var heading = start;
  var nearness = 0.0;
  var found = 0.0;
  let searches = ceil(frame.shadowTaps * 0.5);
  for (var tap = 0.5; tap < searches; tap += 1.0) {
    let out = tap / searches;
    let blocker = textureSampleLevel(keyShadow, bilinear, uv + heading * (out * SEARCH_RADIUS * perUnit), 0.0).a;
    let weight = step(0.05, blocker) * (1.1 - out);
    nearness += blocker * weight;
    found += weight;
    heading = nextHeading(heading);
  }
  let height = (found + 0.02) / (nearness + 0.01) - 1.0;
  let radius = clamp(0.03 + PENUMBRA * height, 0.04, 0.8) * perUnit;
  var light = vec3f(0.0);
  for (var tap = 0.5; tap < frame.shadowTaps; tap += 1.0) {
    light += textureSampleLevel(keyShadow, bilinear, uv + heading * (sqrt(tap / frame.shadowTaps) * radius), 0.0).rgb;
    heading = nextHeading(heading);
  }
  return light / frame.shadowTaps;
}

// The sky that nearby jelly hides is replaced by the light that the jelly itself gives off.
fn skyLight(uv: vec2f, perUnit: f32, start: vec2f) -> vec3f {
  var heading = start;
  var lost = vec3f(0.0);
  var contact = vec3f(0.0);
  for (var tap = 0.5; tap < frame.shadowTaps; tap += 1.0) {
    let out = tap / frame.shadowTaps;
    let wide = textureSampleLevel(heightMap, bilinear, uv + heading * (out * OCCLUSION_RADIUS * perUnit), 0.0);
    let close = textureSampleLevel(heightMap, bilinear, uv - heading * (out * CONTACT_RADIUS * perUnit), 0.0);
    lost += (1.0 - mix(wide.rgb, vec3f(0.45), 0.3)) * wide.a * wide.a * (1.0 - out) * 2.0;
    contact += (1.0 - close.rgb * 0.45) * smoothstep(0.84, 0.97, close.a);
    heading = nextHeading(heading);
  }
  // The crevice under a rounded edge is the darkest place. Further in, the floor is lit through the jelly.
  let above = textureSampleLevel(heightMap, bilinear, uv, 0.0);
  let touching = smoothstep(0.965, 0.995, above.a);
  let crevice = 1.0 - contact / frame.shadowTaps * mix(1.25, 0.62, touching);
  return max(1.0 - 0.72 * lost / frame.shadowTaps, vec3f(0.0)) * max(crevice, vec3f(0.2));
}

@vertex fn coverVertex(@builtin(vertex_index) index: u32) -> Cover { return cover(index); }

@fragment fn gatherFragment(at: Cover) -> @location(0) vec4f {
  let perUnit = 0.5 * frame.scale / frame.floorRegion.z;
  let heading = firstHeading(at.pixel.xy);
  return vec4f(mix(skyLight(at.uv, perUnit, heading), keyLight(at.uv, perUnit, heading), KEY_SHARE), 1.0);
}

@fragment fn blurFragment(at: Cover) -> @location(0) vec4f {
  let texel = 1.0 / vec2f(textureDimensions(grainyFloorLight));
  var sum = vec3f(0.0);
  for (var y = -1.0; y < 1.5; y += 1.0) {
    for (var x = -1.0; x < 1.5; x += 1.0) {
      sum += textureSampleLevel(grainyFloorLight, bilinear, at.uv + vec2f(x, y) * texel * 1.2, 0.0).rgb;
    }
  }
  let fromMiddle = abs(at.uv - 0.5);
  return vec4f(mix(sum / 9.0, vec3f(1.0), smoothstep(0.4, 0.49, max(fromMiddle.x, fromMiddle.y))), 1.0);
}
