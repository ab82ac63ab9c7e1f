import package::render::shaders::studio::studioReflection;
import package::render::shaders::surface::Surface;

// The view is low, so a level face mirrors much of the card.
const CARD_BRIGHTNESS = 0.2;
// Pieces are small, and are seen against pale steel.
const STAIN = 0.36;

// A slight unevenness, which makes a highlight waver on the moulded faces and the torn ones alike.
fn reliefAt(rest: vec3f) -> vec4f {
  let broad = sin(rest.zxy * 6.3 + 2.0 * sin(rest * 4.1 + rest.yzx * 2.3));
  return vec4f(0.036 * broad + 0.009 * sin(rest * 19.0 + 2.0 * sin(rest.zxy * 13.0)), 0.0);
}

// From so low, an upright flat face would mirror only the floor and look dry. It gets some of a round face's lights.
fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  var wet = surface;
  wet.roundness = max(surface.roundness, 0.6 * (1.0 - saturate(direction.y * 4.0)));
  return studioReflection(wet, direction, blur);
}
