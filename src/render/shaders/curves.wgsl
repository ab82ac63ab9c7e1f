// Khronos PBR Neutral. backdrop.ts undoes its toe.
fn neutral(radiance: vec3f) -> vec3f {
  let darkest = min(radiance.r, min(radiance.g, radiance.b));
  let colour = radiance - select(0.04, darkest - 6.25 * darkest * darkest, darkest < 0.08);
  let peak = max(colour.r, max(colour.g, colour.b));
  if (peak < 0.76) { return colour; }
  let squeezed = 1.0 - 0.0576 / (peak - 0.52);
  return mix(colour * (squeezed / peak), vec3f(squeezed), 1.0 - 1.0 / (0.15 * (peak - squeezed) + 1.0));
}

fn toSrgb(light: vec3f) -> vec3f {
  return mix(1.055 * pow(max(light, vec3f(1e-6)), vec3f(1.0 / 2.4)) - 0.055, 12.92 * light, step(light, vec3f(0.0031308)));
}
