import package::render::shaders::frame::frame;

struct Prop {
  matrix: mat4x4f,
}

struct PropPoint {
  @builtin(position) pixel: vec4f,
  @location(0) world: vec3f,
  @location(1) local: vec3f,
  @location(2) normal: vec3f,
  @location(3) finish: f32,
}

@group(0) @binding(7) var<uniform> prop: Prop;

fn placeProp(local: vec3f, normal: vec3f, finish: f32) -> PropPoint {
  let world = prop.matrix * vec4f(local, 1.0);
  return PropPoint(frame.viewProjection * world, world.xyz, local, (prop.matrix * vec4f(normal, 0.0)).xyz, finish);
}
