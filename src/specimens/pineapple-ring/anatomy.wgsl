import package::render::shaders::bindings::media;
import package::render::shaders::noise::noise;
import package::specimens::pineapple_ring::constants::RING_HOLE;

struct Media {
  flesh: vec4f,
  fibre: vec4f,
}

fn mediumAt(rest: vec3f, blur: f32) -> vec4f {
  let radius = length(rest.xz) + 1e-4;
  let heading = rest.xz / radius;
  let along = radius * 1.3 + rest.y * 2.5;
  let streaks = noise(vec3f(heading * 9.0, along)) * 0.6
    + noise(vec3f(heading * 27.0, along * 1.5)) * (0.75 - 0.6 * smoothstep(0.05, 0.3, blur));
  // The fibres crowd together toward the core.
  let nearCore = 1.0 - smoothstep(RING_HOLE, RING_HOLE + 0.18, radius);
  let fibre = saturate(smoothstep(-0.1, 0.6, streaks) + 0.6 * nearCore);
  // A ray that crosses the hole gathers nothing there.
  return mix(media.flesh, media.fibre, fibre) * mix(0.02, 1.0, smoothstep(RING_HOLE - 0.06, RING_HOLE - 0.02, radius));
}
