import package::anatomy::melon::melonLayers;

// The inner radius plus the corner radius of shape.ts.
const RIND_RADIUS = 1.79;
const STRIPES_PER_TURN = 30.0;

fn sliceAnatomy(rest: vec3f) -> vec4f {
  let radius = length(rest.xz);
  return melonLayers(RIND_RADIUS - radius, rest.z / max(radius, 0.1) * STRIPES_PER_TURN, rest);
}

// The slope of the mould's slight unevenness, which makes a long highlight waver.
fn sliceRelief(rest: vec3f) -> vec3f {
  return 0.016 * sin(rest.zxy * 4.3 + 2.0 * sin(rest.xyz * 2.9 + rest.yzx * 1.7)) + 0.004 * sin(rest.xyz * 13.0 + 2.0 * sin(rest.zxy * 9.0));
}
