import package::render::shaders::bindings::frame;
import package::render::shaders::interior::traceInterior;
import package::render::shaders::refraction::{backDistance, buriedProp, sceneBeyond};
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::surface::{glaze, surfaceAt};

@fragment fn main(point: SkinPoint) -> @location(0) vec4f {
  let surface = surfaceAt(point);
  let thickness = max(backDistance(point.pixel.xy) - surface.away, 0.0);
  let buried = buriedProp(surface, point.pixel.xy, thickness);
  let inside = traceInterior(surface, frame.marchSteps, frame.bounces, thickness, buried);
  let beyond = sceneBeyond(inside.exitPoint, inside.exitDirection);
  return vec4f(glaze(surface, inside.light + inside.exitShare * beyond), 0.0);
}
