import package::render::shaders::bindings::frame;
import package::render::shaders::hit;
import package::render::shaders::lamps::{KEY_COLOUR, gleam, keyHighlight};
import package::render::shaders::sugar::glint;
import package::render::shaders::surface::Surface;
import package::render::shaders::surroundings::surroundings;

// What a surface mirrors of the default room's lights.
fn studioReflection(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  let lift = 0.3 - 0.8 * min(hit::world.y / frame.scale, 0.7);
  let gleams = 20.0 * gleam(direction, vec3f(-0.6, -0.5, 0.8), vec2f(0.08, 0.17), lift, blur)
    + 9.0 * gleam(direction, vec3f(0.95, -0.5, 0.1), vec2f(0.06, 0.15), lift, blur);
  let sheen = KEY_COLOUR * (keyHighlight(hit::normal, -hit::view, 0.07 + surface.curvature) * 0.35);
  let glare = surroundings(hit::world, direction, blur) + sheen;
  // A whole softbox mirrored in a flat face would hide what is inside, so there it is dimmed, as by a polariser.
  let dimmed = glare / (1.5 + max(glare.g - 0.8, 0.0) / 2.2);
  let mirrored = mix(dimmed, glare + gleams / frame.scale, surface.roundness) + KEY_COLOUR * glint(surface);
  return mirrored * mix(0.45, 1.0, surface.keyShare);
}
