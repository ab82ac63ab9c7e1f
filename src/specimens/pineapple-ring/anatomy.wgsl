import package::render::shaders::frame::frame;
import package::render::shaders::noise::noise;

// As in ring.ts.
const HOLE = 0.34;

fn pineappleAnatomy(rest: vec3f, blur: f32) -> vec4f {
  let radius = length(rest.xz) + 1e-4;
  let heading = rest.xz / radius;
  let along = radius * 1.3 + rest.y * 2.5;
  let streaks = noise(vec3f(heading * 9.0, along)) * 0.6 + noise(vec3f(heading * 27.0, along * 1.5)) * (0.75 - 0.6 * smoothstep(0.05, 0.3, blur));
  // The fibres crowd together toward the core.
  let fibre = saturate(smoothstep(-0.1, 0.6, streaks) + 0.6 * (1.0 - smoothstep(HOLE, HOLE + 0.18, radius)));
  // A ray that crosses the hole gathers nothing there.
  return mix(frame.media[0], frame.media[1], fibre) * mix(0.02, 1.0, smoothstep(HOLE - 0.06, HOLE - 0.02, radius));
}
