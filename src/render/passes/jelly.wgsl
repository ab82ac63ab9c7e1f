// The jelly program: every entry point that needs the skin and the anatomy. `package::specimen` is the toy's anatomy file.
import package::render::shaders::frame::{frame, ontoFloorMap, alongKey, nearnessOf};
import package::render::shaders::interior::{Buried, traceInterior, keyThrough, glowAt};
import package::render::shaders::refraction::{backDistance, buriedKnife, sceneBeyond};
import package::render::shaders::skin::{SkinPoint, skinVertex};
import package::render::shaders::studio::surroundings;
import package::render::shaders::surface::{surfaceAt, glaze};

@vertex fn jellyVertex(
  @location(0) rest: vec3f, @location(1) normal: vec3f, @location(2) nodes: vec4f, @location(3) weights: vec4f, @location(4) freshCut: vec4f,
) -> SkinPoint {
  return skinVertex(rest, normal, nodes, weights, freshCut);
}

@vertex fn shadowVertex(
  @location(0) rest: vec3f, @location(1) normal: vec3f, @location(2) nodes: vec4f, @location(3) weights: vec4f, @location(4) freshCut: vec4f,
) -> SkinPoint {
  var point = skinVertex(rest, normal, nodes, weights, freshCut);
  point.pixel = ontoFloorMap(alongKey(point.world));
  return point;
}

@vertex fn heightVertex(
  @location(0) rest: vec3f, @location(1) normal: vec3f, @location(2) nodes: vec4f, @location(3) weights: vec4f, @location(4) freshCut: vec4f,
) -> SkinPoint {
  var point = skinVertex(rest, normal, nodes, weights, freshCut);
  point.pixel = ontoFloorMap(point.world.xz);
  return point;
}

@fragment fn shadowFragment(point: SkinPoint) -> @location(0) vec4f {
  return vec4f(mix(keyThrough(point), vec3f(1.0), smoothstep(1.5, 4.0, point.world.y / frame.scale)), nearnessOf(point.world.y));
}

@fragment fn heightFragment(point: SkinPoint) -> @location(0) vec4f {
  return vec4f(glowAt(point.rest), nearnessOf(point.world.y));
}

// The whole part and the fraction go in two channels, because a half float is too coarse for the distance.
@fragment fn backFaceFragment(point: SkinPoint) -> @location(0) vec4f {
  let away = distance(point.world, frame.eye);
  return vec4f(floor(away), fract(away), 0.0, 1.0);
}

@fragment fn rearFragment(point: SkinPoint) -> @location(0) vec4f {
  let surface = surfaceAt(point);
  if (surface.away < backDistance(point.pixel.xy) - 0.06) { discard; }
  let inside = traceInterior(surface, 5.0, 0.0, 1.0, Buried());
  return vec4f(glaze(surface, inside.light + inside.exitShare * surroundings(inside.exitPoint, inside.exitDirection, 0.4)), -1.0);
}

@fragment fn jellyFragment(point: SkinPoint) -> @location(0) vec4f {
  let surface = surfaceAt(point);
  let thickness = max(backDistance(point.pixel.xy) - surface.away, 0.0);
  let inside = traceInterior(surface, frame.marchSteps, frame.bounces, thickness, buriedKnife(surface, point.pixel.xy, thickness));
  return vec4f(glaze(surface, inside.light + inside.exitShare * sceneBeyond(inside.exitPoint, inside.exitDirection, point.pixel.xy)), 0.0);
}
