// A point of the one triangle that covers a whole target.
struct Cover {
  @builtin(position) pixel: vec4f,
  @location(0) uv: vec2f,
}

fn coverCorner(index: u32, flip: f32) -> Cover {
  let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
  return Cover(vec4f(uv.x * 2.0 - 1.0, (1.0 - uv.y * 2.0) * flip, 0.5, 1.0), uv);
}
