import package::render::shaders::bindings::frame;
import package::render::shaders::lamps::softbox;
import package::toys::cake::shaders::lights::daylight;

const WINDOW_COLOUR = vec3f(1.0, 0.95, 0.86);
const RIM_COLOUR = vec3f(0.8, 0.9, 1.0);
// The direction toward the rim light.
const RIM = vec3f(0.43, 0.48, -0.765);

// A warm room with a tall window, a cool light behind, and a soft fill.
fn environment(direction: vec3f, blur: f32) -> vec3f {
  let room = mix(vec3f(0.4, 0.33, 0.26), vec3f(0.07, 0.065, 0.06), smoothstep(0.0, 0.3 + blur, direction.y));
  return daylight() * (room
    + WINDOW_COLOUR * 44.0 * softbox(direction, frame.key, vec2f(0.3, 0.26), blur)
    + RIM_COLOUR * 30.0 * softbox(direction, normalize(vec3f(0.72, 0.5, -0.5)), vec2f(0.12, 0.4), blur)
    + 24.0 * softbox(direction, normalize(vec3f(0.15, 1.0, 0.35)), vec2f(0.6, 0.09), blur)
    + 0.5 * softbox(direction, normalize(vec3f(-0.1, 0.4, -0.9)), vec2f(0.3, 0.1), blur + 0.03)
    + 4.0 * softbox(direction, normalize(vec3f(0.75, 0.4, 0.6)), vec2f(0.25, 0.3), blur));
}

fn irradiance(normal: vec3f, keyShare: f32) -> vec3f {
  let wrappedKey = saturate((dot(normal, frame.key) + 0.2) / 1.2);
  return daylight() * (mix(vec3f(0.5, 0.44, 0.37), vec3f(0.5), normal.y * 0.5 + 0.5)
    + WINDOW_COLOUR * (0.62 * wrappedKey * keyShare) + RIM_COLOUR * (0.16 * saturate(dot(normal, RIM))));
}
