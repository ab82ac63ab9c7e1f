import package::render::shaders::math::brightest;

// The medium of a jelly of any sRGB colour. `haze` is how much the clearest colours scatter.
fn dyed(colour: vec3f, haze: f32) -> vec4f {
  let peak = brightest(colour);
  let palest = min(colour.r, min(colour.g, colour.b));
  // The hue is a dye. Darkness is a second, brown one, and paleness is milk.
  // Scattering deepens a faint dye many times over, so that is weakened.
  let lack = -log((colour + 0.1) / (peak + 0.1));
  let dye = 2.8 * lack * lack / (lack + 0.35);
  let shade = saturate(1.12 - 1.12 * peak - 0.25 * (peak - palest));
  let milk = smoothstep(0.5, 1.0, palest);
  let scatter = haze + 6.5 * milk + 2.0 * shade * shade;
  let cubed = shade * shade * shade;
  let soot = shade * shade * (2.6 + 20.0 * cubed) * mix(vec3f(1.0), vec3f(0.75, 1.15, 1.4), cubed);
  return vec4f((dye + soot) * mix(1.0, 0.55, milk) + mix(vec3f(0.001), vec3f(0.002, 0.005, 0.016), milk), scatter);
}
