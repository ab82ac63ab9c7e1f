import package::render::shaders::frame::{frame, ontoFloorMap, alongKey, nearnessOf};
import package::render::shaders::knife_material::shadeKnife;

struct KnifePoint {
  @builtin(position) pixel: vec4f,
  @location(0) world: vec3f,
  @location(1) local: vec3f,
  @location(2) normal: vec3f,
  @location(3) finish: f32,
}

fn placeKnife(local: vec3f, normal: vec3f, finish: f32) -> KnifePoint {
  let world = frame.knife * vec4f(local, 1.0);
  return KnifePoint(frame.viewProjection * world, world.xyz, local, (frame.knife * vec4f(normal, 0.0)).xyz, finish);
}

@vertex fn knifeVertex(@location(0) local: vec3f, @location(1) normal: vec3f, @location(2) finish: f32) -> KnifePoint {
  return placeKnife(local, normal, finish);
}

@vertex fn knifeShadowVertex(@location(0) local: vec3f, @location(1) normal: vec3f, @location(2) finish: f32) -> KnifePoint {
  var point = placeKnife(local, normal, finish);
  point.pixel = ontoFloorMap(alongKey(point.world));
  return point;
}

@fragment fn knifeFragment(point: KnifePoint) -> @location(0) vec4f {
  return vec4f(shadeKnife(point.world, point.local, normalize(point.normal), point.finish), 0.0);
}

// A positive alpha marks the knife for the jelly shader, and says how far away it is.
@fragment fn knifeBehindFragment(point: KnifePoint) -> @location(0) vec4f {
  return vec4f(shadeKnife(point.world, point.local, normalize(point.normal), point.finish), distance(point.world, frame.eye));
}

@fragment fn knifeShadowFragment(point: KnifePoint) -> @location(0) vec4f {
  return vec4f(vec3f(mix(0.3, 1.0, smoothstep(1.0, 3.0, point.world.y / frame.scale))), nearnessOf(point.world.y));
}
