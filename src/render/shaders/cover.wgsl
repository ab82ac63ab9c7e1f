struct Cover {
  @builtin(position) pixel: vec4f,
  @location(0) uv: vec2f,
}

// A corner of one triangle that covers the whole target.
fn cover(index: u32) -> Cover {
  let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
  return Cover(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.5, 1.0), uv);
}
