import package::render::shaders::bindings::frame;

// The whole part and the fraction go in two channels, because a half float is too coarse for the distance.
@fragment fn main(@location(0) world: vec3f) -> @location(0) vec4f {
  let away = distance(world, frame.eye);
  return vec4f(floor(away), fract(away), 0.0, 1.0);
}
