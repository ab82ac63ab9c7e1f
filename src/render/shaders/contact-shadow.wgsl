import package::render::shaders::bindings::{bilinear, heightMap};

// The share of the floor's light that is lost to something that almost touches it.
fn contactShadow(uv: vec2f) -> vec3f {
  let above = textureSampleLevel(heightMap, bilinear, uv, 0.0);
  return (1.0 - above.rgb * 0.5) * smoothstep(0.82, 0.97, above.a);
}
