import package::anatomy::dye::dyed;
import package::render::shaders::bindings::{frame, media, piece};
import package::render::shaders::hit;
import package::render::shaders::surface::Surface;
import package::specimens::custom::artwork::ownColourAt;
import package::specimens::custom::constants::KNOCKOUT_CLEARNESS;

struct Media {
  // Unlike other jellies' flesh, this is a colour in sRGB. Its alpha is 1 if the artwork's own colours show instead.
  flesh: vec4f,
  // 1 for a jelly that stands up.
  stands: f32,
  // 1 for a picture, and 0 for a word.
  isPicture: f32,
}

// How much the clear jelly round an inlay scatters. It is enough to show dark artwork on a dark page.
const CLEAR_HAZE = 1.35;
// The share of a chosen colour that tints that clear jelly.
const CLEAR_TINT = 0.16;
// How far under the surface a picture seems to lie.
const PICTURE_DEPTH = 0.03;

fn mediumOf(own: vec4f) -> vec4f {
  let clear = (1.0 - own.a) * media.isPicture;
  let chosen = mix(media.flesh.rgb, piece.dye.rgb, piece.dye.a);
  let keepsOwn = media.flesh.a * (1.0 - piece.dye.a);
  let plain = mix(chosen, vec3f(1.0), saturate(clear / KNOCKOUT_CLEARNESS) * (1.0 - CLEAR_TINT));
  let colour = own.rgb * keepsOwn + plain * (1.0 - keepsOwn * max(own.a, media.isPicture));
  // No light comes through from a dark page, so there the jelly scatters more to keep its colour.
  let haze = mix(0.75, 0.6, media.stands) + 0.75 * (1.0 - smoothstep(0.0, 0.5, frame.floorColour.g));
  let medium = dyed(colour, haze);
  return vec4f(medium.rgb, mix(medium.a, CLEAR_HAZE, smoothstep(KNOCKOUT_CLEARNESS, 1.0, clear)));
}

fn mediumAt(rest: vec3f, blur: f32) -> vec4f { return mediumOf(ownColourAt(rest, 0.0)); }

// A slanting ray would cross many of a picture's colours and smear them, so it keeps the first that it meets.
fn mediumAlong(surface: Surface, middle: vec3f, direction: vec3f, stride: f32) -> vec4f {
  let first = hit::rest + surface.toRest * surface.refracted * PICTURE_DEPTH;
  return mediumOf(ownColourAt(mix(middle, first, media.isPicture), media.isPicture));
}
