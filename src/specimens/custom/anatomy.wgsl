import package::render::shaders::frame::{frame, bilinear};

// As chart.ts writes it. The first extra takes a rest place to the chart.
@group(0) @binding(9) var artwork: texture_2d<f32>;

fn chartAt(rest: vec3f, half: f32) -> vec4f {
  let uv = clamp(rest.xz * frame.extras[0].xy + 0.5, vec2f(0.01), vec2f(0.99));
  return textureSampleLevel(artwork, bilinear, vec2f(uv.x, (uv.y + half) * 0.5), 0.0);
}

// The distance to the outline, its slope in x and z, and the height of the top.
fn customShape(rest: vec3f) -> vec4f { return chartAt(rest, 0.0) * vec4f(1.0, 2.0, 2.0, 1.0) - vec4f(0.75, 1.0, 1.0, 0.0); }

// The first medium holds the jelly's colour in sRGB, and whether the chart's own colours show instead.
fn customAnatomy(rest: vec3f) -> vec4f {
  let own = chartAt(rest, 1.0) * frame.media[0].a;
  let colour = own.rgb + frame.media[0].rgb * (1.0 - own.a);
  let brightest = max(colour.r, max(colour.g, colour.b));
  let palest = min(colour.r, min(colour.g, colour.b));
  // The hue is a dye. Darkness is a second, brown one, and paleness is milk.
  // Scattering deepens a faint dye many times over, so that is weakened.
  let lack = -log((colour + 0.1) / (brightest + 0.1));
  let dye = 2.8 * lack * lack / (lack + 0.35);
  let shade = saturate(1.12 - 1.12 * brightest - 0.25 * (brightest - palest));
  let milk = smoothstep(0.5, 1.0, palest);
  let scatter = 0.9 + 6.5 * milk + 2.0 * shade * shade;
  let soot = shade * shade * (2.6 + 20.0 * shade * shade * shade) * mix(vec3f(1.0), vec3f(0.75, 1.15, 1.4), shade * shade * shade);
  return vec4f((dye + soot) * mix(1.0, 0.55, milk) + mix(vec3f(0.001), vec3f(0.002, 0.005, 0.016), milk), scatter);
}
