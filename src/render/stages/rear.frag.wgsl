import package::render::shaders::bindings::frame;
import package::render::shaders::interior::traceToWall;
import package::render::shaders::refraction::backDistance;
import package::render::shaders::spaces::screenUv;
import package::render::shaders::surface::{glaze, surfaceAt};
import package::render::shaders::surroundings::surroundings;

// Jelly that lies beyond the nearest back face, shaded cheaply so that one piece shows through another.
@fragment fn main(
  @location(0) world: vec3f, @location(1) rest: vec3f,
  @location(2) restNormal: vec3f, @location(3) stretchX: vec3f, @location(4) stretchY: vec3f,
  @location(5) stretchZ: vec3f, @location(6) warmth: f32,
) -> @location(0) vec4f {
  let surface = surfaceAt(world, rest, restNormal, mat3x3f(stretchX, stretchY, stretchZ), warmth);
  // The surface takes derivatives, which are undefined once a neighbouring pixel has been discarded.
  if (distance(world, frame.eye) < backDistance(screenUv(world) * frame.resolution) - 0.08) { discard; }
  let inside = traceToWall(surface, 4.0);
  let beyond = surroundings(inside.exitPoint, inside.exitDirection, 0.4);
  return vec4f(glaze(surface, inside.light + inside.exitShare * beyond), -1.0);
}
