import package::render::shaders::bindings::frame;
import package::render::shaders::ground::GROUND_LEVEL;
import package::render::shaders::prop::PropPoint;
import package::render::shaders::spaces::nearnessOf;

@fragment fn main(point: PropPoint) -> @location(0) vec4f {
  if (point.world.y < GROUND_LEVEL) { discard; }
  return vec4f(vec3f(mix(0.3, 1.0, smoothstep(1.0, 3.0, point.world.y / frame.scale))), nearnessOf(point.world.y));
}
