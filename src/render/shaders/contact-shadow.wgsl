import package::render::shaders::bindings::{bilinear, frame, heightMap};
import package::render::shaders::math::rolled;
import package::render::shaders::noise::nextHeading;

// The share of the floor's light that is lost to something that almost touches it.
fn contactShadow(uv: vec2f) -> vec3f {
  let above = textureSampleLevel(heightMap, bilinear, uv, 0.0);
  return (1.0 - above.rgb * 0.5) * smoothstep(0.82, 0.97, above.a);
}

// The same under a rounded body, where the floor darkens all the way in to where it is touched. `passed` is the share
// of the body's glow that lights the floor instead.
fn shadowUnderBody(uv: vec2f, passed: f32) -> vec3f {
  let reach = 0.065 * frame.scale / frame.floorRegion.z;
  var heading = vec2f(1.0, 0.0);
  var lost = vec3f(0.0);
  for (var tap = 0; tap < rolled(12); tap++) {
    let above = textureSampleLevel(heightMap, bilinear, uv + heading * (reach * (f32(tap) + 0.5) / 12.0), 0.0);
    let closeness = smoothstep(0.64, 1.0, above.a);
    lost += (1.0 - above.rgb * passed) * closeness * closeness * closeness / 12.0;
    heading = nextHeading(heading);
  }
  return lost;
}
