import package::anatomy::orange::{OrangeMedia, orangeLayers};
import package::specimens::orange_slice::constants::RADIUS;

alias Media = OrangeMedia;

// The orange's stem axis stands upright, on the flat side.
fn mediumAt(rest: vec3f, blur: f32) -> vec4f {
  return orangeLayers((RADIUS - length(rest.xz)) * 1.25, vec3f(rest.y, rest.z, rest.x) * 1.25, blur);
}
