import package::anatomy::melon::{MelonMedia, melonLayers};
import package::specimens::melon_wedge::constants::RADIUS;

alias Media = MelonMedia;

const STRIPES_PER_TURN = 19.0;

fn mediumAt(rest: vec3f, blur: f32) -> vec4f {
  return melonLayers((RADIUS - length(rest.xz)) * 1.4, atan2(rest.x, rest.z + 1e-6) * STRIPES_PER_TURN, rest * 1.2);
}
