import package::render::shaders::bindings::{frame, prop};

struct PropVertex {
  @location(0) local: vec3f,
  @location(1) normal: vec3f,
  // The number of its material, which the toy's `shadeProp` gives a meaning.
  @location(2) finish: f32,
}

struct PropPoint {
  @builtin(position) pixel: vec4f,
  @location(0) world: vec3f,
  @location(1) local: vec3f,
  @location(2) normal: vec3f,
  @location(3) finish: f32,
}

fn placeProp(vertex: PropVertex) -> PropPoint {
  let world = prop.matrix * vec4f(vertex.local, 1.0);
  let normal = prop.matrix * vec4f(vertex.normal, 0.0);
  return PropPoint(frame.viewProjection * world, world.xyz, vertex.local, normal.xyz, vertex.finish);
}

// Finishes are whole numbers, but interpolation leaves them a little off.
fn finishOf(point: PropPoint) -> f32 { return round(point.finish); }
