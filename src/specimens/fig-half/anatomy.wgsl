import package::render::shaders::frame::frame;
import package::render::shaders::medium::depthInEllipsoid;
import package::render::shaders::noise::noise;

// As in fig.ts.
const RADII = vec3f(0.86, 0.84, 1.02);
const MIDDLE = 0.68;

fn figAnatomy(rest: vec3f, blur: f32) -> vec4f {
  let girth = 1.0 - 0.62 * smoothstep(-0.1, 1.2, -rest.z);
  let point = rest - vec3f(0.0, MIDDLE, 0.0);
  let depth = depthInEllipsoid(point / vec3f(girth, girth, 1.0), RADII) * mix(girth, 1.0, 0.2);
  // The flesh is a mass of tiny florets, all pointing at the heart.
  let florets = noise(point * (15.0 / (length(point) + 0.12))) * (1.0 - smoothstep(0.05, 0.3, blur));
  let flesh = frame.media[0] * vec4f(vec3f((1.0 - 0.35 * florets) * mix(0.6, 1.25, smoothstep(0.15, 0.5, depth))), 1.0 + 2.2 * max(florets, -0.2));
  let ripeness = smoothstep(0.12, 0.21, depth - 0.02 * florets);
  let inner = mix(frame.media[1], flesh, vec4f(vec3f(ripeness * ripeness), ripeness));
  if (depth > 0.075) { return inner; }
  // The skin has fine ribs from stem to eye.
  let ribs = noise(vec3f(point.xy * (13.0 / (length(point.xy) + 0.05)), point.z * 1.5));
  let onSkin = 1.0 - smoothstep(0.03, 0.075, depth);
  return mix(inner, frame.media[2] * vec4f(vec3f(1.0 + 0.4 * ribs), 1.0), onSkin * onSkin);
}
