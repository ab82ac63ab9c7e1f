import hooks::keyThrough;
import package::render::shaders::bindings::frame;
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::spaces::nearnessOf;

@fragment fn main(point: SkinPoint) -> @location(0) vec4f {
  let fading = smoothstep(1.5, 4.0, point.world.y / frame.scale);
  return vec4f(mix(keyThrough(point), vec3f(1.0), fading), nearnessOf(point.world.y));
}
