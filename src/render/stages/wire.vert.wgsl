import package::render::shaders::bindings::frame;
import package::render::shaders::skin::nodeFrame;

// A point on an edge of the simulated mesh.
struct WirePoint {
  @builtin(position) pixel: vec4f,
  @location(0) world: vec3f,
}

@vertex fn main(@location(0) rest: vec3f, @location(1) node: f32) -> WirePoint {
  let world = vec4f(rest * 0.5, 1.0) * nodeFrame(node);
  return WirePoint(frame.viewProjection * vec4f(world, 1.0), world);
}
