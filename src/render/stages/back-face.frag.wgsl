import package::render::shaders::bindings::frame;
import package::render::shaders::skin::SkinPoint;

// The whole part and the fraction go in two channels, because a half float is too coarse for the distance.
@fragment fn main(point: SkinPoint) -> @location(0) vec4f {
  let away = distance(point.world, frame.eye);
  return vec4f(floor(away), fract(away), 0.0, 1.0);
}
