import package::render::shaders::bindings::frame;
import package::render::shaders::ground::GROUND_LEVEL;
import package::render::shaders::prop::shadePropAt;

// A positive alpha marks a prop for the jelly shader, and says how far away it is. What the jelly stands on counts as
// floor.
@fragment fn main(
  @location(0) world: vec3f, @location(1) local: vec3f, @location(2) normal: vec3f, @location(3) finish: f32,
) -> @location(0) vec4f {
  let shaded = shadePropAt(world, local, normal, finish);
  let away = distance(world, frame.eye) * step(GROUND_LEVEL, world.y);
  return vec4f(shaded.rgb + frame.floorColour * shaded.a, away);
}
