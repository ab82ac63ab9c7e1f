import hooks::shadeProp;
import package::render::shaders::bindings::{frame, prop};
import package::render::shaders::hit;
import package::render::shaders::math::unit;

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

// Fills in `hit` for a point of a prop, and shades it.
fn shadePropAt(world: vec3f, local: vec3f, normal: vec3f, finish: f32) -> vec4f {
  hit::world = world;
  hit::rest = local;
  hit::normal = unit(normal);
  hit::view = unit(world - frame.eye);
  // Finishes are whole numbers, but interpolation leaves them a little off.
  return shadeProp(round(finish));
}
