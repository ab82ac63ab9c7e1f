// The cake's shadow on the plate and the table.
import package::render::shaders::bindings::{bilinear, frame, grainyFloorLight, heightMap, keyShadow};
import package::render::shaders::math::rolled;
import package::render::shaders::noise::nextHeading;

const TAPS = 25;
// The window's share of the light on the plate.
const WINDOW_SHARE = 0.5;
// The blur of its shadow at the cake's foot, and the blur's growth with the height of what casts it.
const PENUMBRA = vec2f(0.06, 0.06);
// The light that is left in the dark line round the cake's foot.
const FOOT_LIGHT = 0.13;

// The gathered light is too soft for a caustic, so the window's shadow is laid over it again, nearly sharp.
fn finishFloor(uv: vec2f) -> vec3f {
  let perUnit = 0.5 / frame.floorRegion.z;
  let texel = 1.0 / f32(textureDimensions(heightMap).x);
  let blur = PENUMBRA.x + PENUMBRA.y * max(dot((uv - 0.5) / perUnit + frame.floorRegion.xy, -frame.key.xz) - 1.0, 0.0);
  var soft = vec3f(0.0);
  var key = vec3f(0.0);
  var foot = vec4f(0.0);
  var heading = vec2f(1.0, 0.0);
  for (var tap = 0; tap < rolled(TAPS); tap++) {
    let spiral = heading * sqrt((f32(tap) + 0.5) / f32(TAPS));
    key += textureSampleLevel(keyShadow, bilinear, uv + spiral * max(blur * perUnit, 2.2 * texel), 0.0).rgb;
    heading = nextHeading(heading);
    // A binomial grid hides the maps' texels, which a spiral would leave as a saw's edge along the foot.
    let cell = vec2f(f32(tap % 5 - 2), f32(tap / 5 - 2));
    let weights = (6.0 - abs(cell) * (1.5 + 0.5 * abs(cell))) / 16.0;
    soft += textureSampleLevel(grainyFloorLight, bilinear, uv + cell * 2.5 * texel, 0.0).rgb * weights.x * weights.y;
    let above = textureSampleLevel(heightMap, bilinear, uv + cell * 1.2 * texel, 0.0);
    foot += vec4f(above.rgb, 1.0) * (above.a * above.a * weights.x * weights.y);
  }
  // The line takes the jelly's colour. Under the cake the plate is lit through it, so the line is darkest at its edge.
  let line = saturate(foot.a * 2.0) * mix(1.0, 0.2, smoothstep(0.6, 0.95, foot.a));
  let ambient = pow(mix(soft, vec3f(dot(soft, vec3f(0.333))), 0.55), vec3f(1.5));
  let light = mix(ambient, key / f32(TAPS) * sqrt(ambient), WINDOW_SHARE);
  return light * pow(FOOT_LIGHT * (foot.rgb + 1e-3) / (foot.a + 1e-3), vec3f(line));
}
