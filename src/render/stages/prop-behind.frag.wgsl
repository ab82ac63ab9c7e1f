import hooks::shadeProp;
import package::render::shaders::bindings::frame;
import package::render::shaders::ground::GROUND_LEVEL;
import package::render::shaders::prop::PropPoint;

// A positive alpha marks a prop for the jelly shader, and says how far away it is. What the jelly stands on counts as
// floor.
@fragment fn main(point: PropPoint) -> @location(0) vec4f {
  let shaded = shadeProp(point);
  let away = distance(point.world, frame.eye) * step(GROUND_LEVEL, point.world.y);
  return vec4f(shaded.rgb + frame.floorColour * shaded.a, away);
}
