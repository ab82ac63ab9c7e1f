import package::render::shaders::bindings::{bilinear, frame, heightMap, keyShadow};
import package::render::shaders::contact_shadow::contactShadow;
import package::render::shaders::noise::{firstHeading, nextHeading};

// The key light's share of the floor's light, and how fast its penumbra widens with height.
const KEY_SHARE = 0.44;
const PENUMBRA = 0.36;
// These radii are in units of the scene's scale.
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
    let offset = heading * (sqrt(tap / frame.shadowTaps) * radius);
    light += min(textureSampleLevel(keyShadow, bilinear, uv + offset, 0.0).rgb, vec3f(1.0));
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
    let above = textureSampleLevel(heightMap, bilinear, uv + heading * (out * OCCLUSION_RADIUS * perUnit), 0.0);
    lost += (1.0 - mix(above.rgb, vec3f(0.45), 0.3)) * above.a * above.a * (1.0 - out) * 2.0;
    contact += contactShadow(uv - heading * (out * CONTACT_RADIUS * perUnit));
    heading = nextHeading(heading);
  }
  // The crevice under a rounded edge is the darkest place. Further in, the floor is lit through the jelly.
  let touching = smoothstep(0.965, 0.995, textureSampleLevel(heightMap, bilinear, uv, 0.0).a);
  return max(1.0 - 0.72 * lost / frame.shadowTaps, vec3f(0.0))
    * max(1.0 - contact / frame.shadowTaps * mix(1.2, 0.3, touching), vec3f(0.2));
}

// Gathers the soft shadow and the occlusion, in a map of half the size.
@fragment fn main(@builtin(position) pixel: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
  let perUnit = 0.5 * frame.scale / frame.floorRegion.z;
  let heading = firstHeading(pixel.xy);
  return vec4f(mix(skyLight(uv, perUnit, heading), keyLight(uv, perUnit, heading), KEY_SHARE), 1.0);
}
