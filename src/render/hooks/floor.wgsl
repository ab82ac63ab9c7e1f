// The hook for the last of the floor's light maps.
import package::render::shaders::bindings::{bilinear, grainyFloorLight, keyShadow};
import package::render::shaders::contact_shadow::contactShadow;
import package::render::shaders::math::{brightest, rolled};

const POOL_COLOUR = vec3f(1.35, 0.95, 0.85);

// Blurs the gathered light, and adds what is sharp: the dark line round a foot, and the pool where the jelly has
// gathered the key light.
fn finishFloor(uv: vec2f) -> vec3f {
  let texel = 1.0 / vec2f(textureDimensions(grainyFloorLight));
  var light = vec3f(0.0);
  var focused = vec3f(0.0);
  var foot = vec3f(0.0);
  for (var tap = 0; tap < rolled(9); tap++) {
    let offset = vec2f(f32(tap % 3 - 1), f32(tap / 3 - 1)) * texel;
    light += textureSampleLevel(grainyFloorLight, bilinear, uv + offset * 1.45, 0.0).rgb / 9.0;
    let key = textureSampleLevel(keyShadow, bilinear, uv + offset * 0.9, 0.0).rgb;
    focused += key * smoothstep(0.6, 2.6, brightest(key)) / 9.0;
    foot += contactShadow(uv + offset * 0.55) / 9.0;
  }
  let pool = brightest(focused) + 1e-4;
  light = mix(light, (focused / pool + vec3f(0.0, 0.2, 0.16)) * POOL_COLOUR, min(pool * 0.28, 0.68));
  return light * (1.0 - foot * 0.3);
}
