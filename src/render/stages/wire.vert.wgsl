import package::render::shaders::bindings::frame;
import package::render::shaders::skin::nodeFrame;
import package::render::shaders::wire::WirePoint;

@vertex fn main(@location(0) rest: vec3f, @location(1) node: f32) -> WirePoint {
  let world = vec4f(rest * 0.5, 1.0) * nodeFrame(node);
  return WirePoint(frame.viewProjection * vec4f(world, 1.0), world);
}
