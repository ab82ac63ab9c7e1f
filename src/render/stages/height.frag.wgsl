import hooks::glowAt;
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::spaces::nearnessOf;

@fragment fn main(point: SkinPoint) -> @location(0) vec4f {
  return vec4f(glowAt(point.rest), nearnessOf(point.world.y));
}
