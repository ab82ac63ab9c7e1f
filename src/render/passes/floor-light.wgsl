import package::render::shaders::cover::{Cover, cover};
import package::render::shaders::frame::{frame, bilinear};
import package::render::shaders::noise::{firstHeading, nextHeading};

// Both maps hold a colour, and in alpha the nearness of the thing to the floor, or 0 for nothing. Lengths here are in units of the scene's scale.
@group(0) @binding(2) var keyShadow: texture_2d<f32>;
@group(0) @binding(3) var heightMap: texture_2d<f32>;
@group(0) @binding(4) var grainyFloorLight: texture_2d<f32>;

// The key light's share of the floor's light, and how fast its penumbra widens with height.
const KEY_SHARE = 0.44;
const PENUMBRA = 0.36;
const SEARCH_RADIUS = 0.55;
const CONTACT_RADIUS = 0.17;
const OCCLUSION_RADIUS = 1.05;
const POOL_COLOUR = vec3f(1.35, 0.95, 0.85);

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
    light += min(textureSampleLevel(keyShadow, bilinear, uv + heading * (sqrt(tap / frame.shadowTaps) * radius), 0.0).rgb, vec3f(1.0));
    heading = nextHeading(heading);
  }
  return light / frame.shadowTaps;
}

// What a thing close over the floor takes of the light there.
fn smothering(uv: vec2f) -> vec3f {
  let above = textureSampleLevel(heightMap, bilinear, uv, 0.0);
  return (1.0 - above.rgb * 0.5) * smoothstep(0.82, 0.97, above.a);
}

// The sky that nearby jelly hides is replaced by the light that the jelly itself gives off.
fn skyLight(uv: vec2f, perUnit: f32, start: vec2f) -> vec3f {
  var heading = start;
  var lost = vec3f(0.0);
  var contact = vec3f(0.0);
  for (var tap = 0.5; tap < frame.shadowTaps; tap += 1.0) {
    let out = tap / frame.shadowTaps;
    let above = textureSampleLevel(heightMap, bilinear, uv + heading * (out * OCCLUSION_RADIUS * perUnit), 0.0);
    lost += (1.0 - mix(above.rgb, vec3f(0.45), 0.3)) * above.a * above.a * (1.0 - out) * 2.0;
    contact += smothering(uv - heading * (out * CONTACT_RADIUS * perUnit));
    heading = nextHeading(heading);
  }
  // The crevice under a rounded edge is the darkest place. Further in, the floor is lit through the jelly.
  let touching = smoothstep(0.965, 0.995, textureSampleLevel(heightMap, bilinear, uv, 0.0).a);
  return max(1.0 - 0.72 * lost / frame.shadowTaps, vec3f(0.0)) * max(1.0 - contact / frame.shadowTaps * mix(1.2, 0.3, touching), vec3f(0.2));
}

@vertex fn coverVertex(@builtin(vertex_index) index: u32) -> Cover { return cover(index); }

// What is soft is gathered in a map of half the size.
@fragment fn gatherFragment(at: Cover) -> @location(0) vec4f {
  let perUnit = 0.5 * frame.scale / frame.floorRegion.z;
  let heading = firstHeading(at.pixel.xy);
  return vec4f(mix(skyLight(at.uv, perUnit, heading), keyLight(at.uv, perUnit, heading), KEY_SHARE), 1.0);
}

// Blurs that, and adds what is sharp: the dark line round a foot, and the pool where the jelly has gathered the key light.
@fragment fn finishFragment(at: Cover) -> @location(0) vec4f {
  let texel = 1.0 / vec2f(textureDimensions(grainyFloorLight));
  var light = vec3f(0.0);
  var focused = vec3f(0.0);
  var foot = vec3f(0.0);
  for (var y = -1.0; y < 1.5; y += 1.0) {
    for (var x = -1.0; x < 1.5; x += 1.0) {
      let offset = vec2f(x, y) * texel;
      light += textureSampleLevel(grainyFloorLight, bilinear, at.uv + offset * 1.45, 0.0).rgb / 9.0;
      let key = textureSampleLevel(keyShadow, bilinear, at.uv + offset * 0.9, 0.0).rgb;
      focused += key * smoothstep(0.6, 2.6, max(key.r, max(key.g, key.b))) / 9.0;
      foot += smothering(at.uv + offset * 0.55) / 9.0;
    }
  }
  let pool = max(focused.r, max(focused.g, focused.b)) + 1e-4;
  light = mix(light, (focused / pool + vec3f(0.0, 0.2, 0.16)) * POOL_COLOUR, min(pool * 0.28, 0.68)) * (1.0 - foot * 0.3);
  let fromMiddle = abs(at.uv - 0.5);
  return vec4f(mix(light, vec3f(1.0), smoothstep(0.4, 0.49, max(fromMiddle.x, fromMiddle.y))), 1.0);
}
