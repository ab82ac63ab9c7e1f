import package::render::shaders::bindings::media;
import package::render::shaders::medium::depthInEllipsoid;
import package::render::shaders::noise::noise;
import package::specimens::fig_half::constants::{AXIS_HEIGHT, NECK_LENGTH, NECK_NARROWING, NECK_START, RADII};

struct Media {
  flesh: vec4f,
  cream: vec4f,
  skin: vec4f,
}

fn mediumAt(rest: vec3f, blur: f32) -> vec4f {
  let girth = 1.0 - NECK_NARROWING * smoothstep(NECK_START, NECK_START + NECK_LENGTH, -rest.z);
  let point = rest - vec3f(0.0, AXIS_HEIGHT, 0.0);
  let depth = depthInEllipsoid(point / vec3f(girth, girth, 1.0), RADII) * mix(girth, 1.0, 0.2);
  // The flesh is a mass of tiny florets, all pointing at the heart.
  let florets = noise(point * (15.0 / (length(point) + 0.12))) * (1.0 - smoothstep(0.05, 0.3, blur));
  let dye = (1.0 - 0.35 * florets) * mix(0.6, 1.25, smoothstep(0.15, 0.5, depth));
  let flesh = media.flesh * vec4f(vec3f(dye), 1.0 + 2.2 * max(florets, -0.2));
  let ripeness = smoothstep(0.12, 0.21, depth - 0.02 * florets);
  let inner = mix(media.cream, flesh, vec4f(vec3f(ripeness * ripeness), ripeness));
  if (depth > 0.075) { return inner; }
  // The skin has fine ribs from stem to eye.
  let ribs = noise(vec3f(point.xy * (13.0 / (length(point.xy) + 0.05)), point.z * 1.5));
  let onSkin = 1.0 - smoothstep(0.03, 0.075, depth);
  return mix(inner, media.skin * vec4f(vec3f(1.0 + 0.4 * ribs), 1.0), onSkin * onSkin);
}
