import hooks::groundAlong;
import package::render::shaders::bindings::frame;
import package::render::shaders::interior::traceToWall;
import package::render::shaders::surface::{glaze, surfaceAt};
import package::render::shaders::transparency::jellyTexel;

// Stands in for jelly.frag until that has been compiled, and then fades out over it.
@fragment fn main(
  @location(0) world: vec3f, @location(1) rest: vec3f,
  @location(2) restNormal: vec3f, @location(3) stretchX: vec3f, @location(4) stretchY: vec3f,
  @location(5) stretchZ: vec3f, @location(6) warmth: f32,
) -> @location(0) vec4f {
  let surface = surfaceAt(world, rest, restNormal, mat3x3f(stretchX, stretchY, stretchZ), warmth);
  let inside = traceToWall(surface, frame.marchSteps);
  let beyond = groundAlong(inside.exitPoint, inside.exitDirection);
  let radiance = glaze(surface, inside.light + inside.exitShare * beyond);
  return vec4f(jellyTexel(radiance, 0.0).rgb, frame.previewOpacity);
}
