import package::render::shaders::bindings::frame;
import package::render::shaders::interior::traceInterior;
import package::render::shaders::refraction::{backDistance, buriedProp, sceneBeyond};
import package::render::shaders::surface::{glaze, surfaceAt};
import package::render::shaders::transparency::{jellyTexel, pageThrough};

@fragment fn main(
  @builtin(position) pixel: vec4f, @location(0) world: vec3f, @location(1) rest: vec3f,
  @location(2) restNormal: vec3f, @location(3) stretchX: vec3f, @location(4) stretchY: vec3f,
  @location(5) stretchZ: vec3f, @location(6) warmth: f32,
) -> @location(0) vec4f {
  let surface = surfaceAt(world, rest, restNormal, mat3x3f(stretchX, stretchY, stretchZ), warmth);
  let thickness = max(backDistance(pixel.xy) - surface.away, 0.0);
  let buried = buriedProp(surface, pixel.xy, thickness);
  let inside = traceInterior(surface, frame.marchSteps, frame.bounces, thickness, buried);
  let beyond = sceneBeyond(inside.exitPoint, inside.exitDirection);
  let within = inside.light + inside.exitShare * beyond;
  let glazed = glaze(surface, within);
  return jellyTexel(glazed, pageThrough(inside.exitShare, within, glazed));
}
