import package::render::shaders::cover::Cover;

@vertex fn main(@builtin(vertex_index) index: u32) -> Cover {
  let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
  return Cover(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.5, 1.0), uv);
}
