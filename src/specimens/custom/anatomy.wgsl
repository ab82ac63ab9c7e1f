import package::anatomy::dye::dyed;
import package::render::shaders::bindings::{media, piece};
import package::specimens::custom::artwork::ownColourAt;

struct Media {
  // Unlike other jellies' flesh, this is a colour in sRGB. Its alpha is 1 if the artwork's own colours show instead.
  flesh: vec4f,
  // 1 for a jelly that stands up.
  stands: f32,
}

fn mediumAt(rest: vec3f, blur: f32) -> vec4f {
  let own = ownColourAt(rest) * media.flesh.a;
  let colour = mix(own.rgb + media.flesh.rgb * (1.0 - own.a), piece.dye.rgb, piece.dye.a);
  return dyed(colour, mix(0.9, 0.62, media.stands));
}
