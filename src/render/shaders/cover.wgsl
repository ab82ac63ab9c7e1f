// A point of the one triangle that covers a whole target.
struct Cover {
  @builtin(position) pixel: vec4f,
  @location(0) uv: vec2f,
}
