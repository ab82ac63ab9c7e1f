import package::render::shaders::bindings::frame;
import package::render::shaders::interior::traceInterior;
import package::render::shaders::rays::Obstacle;
import package::render::shaders::refraction::backDistance;
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::spaces::screenUv;
import package::render::shaders::surface::{glaze, surfaceAt};
import package::render::shaders::surroundings::surroundings;

// Jelly that lies beyond the nearest back face, shaded cheaply so that one piece shows through another.
@fragment fn main(point: SkinPoint) -> @location(0) vec4f {
  if (distance(point.world, frame.eye) < backDistance(screenUv(point.world) * frame.resolution) - 0.08) { discard; }
  let surface = surfaceAt(point);
  let inside = traceInterior(surface, 4.0, 0.0, 1.0, Obstacle());
  let beyond = surroundings(inside.exitPoint, inside.exitDirection, 0.4);
  return vec4f(glaze(surface, inside.light + inside.exitShare * beyond), -1.0);
}
