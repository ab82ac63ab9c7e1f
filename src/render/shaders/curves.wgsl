import package::render::constants::{NEUTRAL_KNEE, NEUTRAL_TOE};
import package::render::shaders::math::{brightest, dimmest};

// The Khronos PBR Neutral tone curve. backdrop.ts undoes its toe.
fn neutral(radiance: vec3f) -> vec3f {
  let darkest = dimmest(radiance);
  let withinToe = darkest - darkest * darkest / (4.0 * NEUTRAL_TOE);
  let colour = radiance - select(NEUTRAL_TOE, withinToe, darkest < 2.0 * NEUTRAL_TOE);
  let peak = brightest(colour);
  if (peak < NEUTRAL_KNEE) { return colour; }
  let headroom = 1.0 - NEUTRAL_KNEE;
  let squeezed = 1.0 - headroom * headroom / (peak + headroom - NEUTRAL_KNEE);
  return mix(colour * (squeezed / peak), vec3f(squeezed), 1.0 - 1.0 / (0.15 * (peak - squeezed) + 1.0));
}

fn fromSrgb(colour: vec3f) -> vec3f {
  return mix(pow((colour + 0.055) / 1.055, vec3f(2.4)), colour / 12.92, step(colour, vec3f(0.04045)));
}

fn toSrgb(light: vec3f) -> vec3f {
  let curved = 1.055 * pow(max(light, vec3f(1e-6)), vec3f(1.0 / 2.4)) - 0.055;
  return mix(curved, 12.92 * light, step(light, vec3f(0.0031308)));
}
