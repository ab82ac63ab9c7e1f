import package::anatomy::melon::{MelonMedia, melonLayers};
import package::specimens::melon_slice::constants::{CORNER, INNER_RADIUS};

alias Media = MelonMedia;

const STRIPES_PER_TURN = 30.0;

fn mediumAt(rest: vec3f, blur: f32) -> vec4f {
  let radius = length(rest.xz);
  return melonLayers(INNER_RADIUS + CORNER - radius, rest.z / max(radius, 0.1) * STRIPES_PER_TURN, rest);
}
