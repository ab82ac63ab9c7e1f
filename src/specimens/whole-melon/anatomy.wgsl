import package::anatomy::melon::{MelonMedia, melonLayers};
import package::render::shaders::medium::{depthInEllipsoid, roundedMin};
import package::render::shaders::noise::noise;
import package::specimens::whole_melon::constants::{BELLY_DEPTH, BELLY_SOFTNESS, RADII};

alias Media = MelonMedia;

// The flesh is milky, so a ray need not be followed as far or as finely as in a clear jelly.
const STEP_GROWTH = 10.0;
const SEED_RUNS = 1.0;
const SPENT = 0.12;

// The count is whole, so that the stripes meet all the way round.
const STRIPES = 15.0;

fn melonDepth(rest: vec3f) -> f32 {
  return roundedMin(depthInEllipsoid(rest, RADII), rest.y + BELLY_DEPTH, BELLY_SOFTNESS);
}

fn mediumAt(rest: vec3f, blur: f32) -> vec4f {
  let depth = melonDepth(rest);
  if (depth > 0.07) {
    // The flesh is ripest at the heart, and has a fine grain.
    let ripe = mix(0.62, 1.35, smoothstep(0.25, 1.15, depth));
    var grain = 1.0;
    if (blur < 0.1) { grain += 0.35 * noise(rest * 21.0) * smoothstep(0.25, 0.35, depth); }
    return melonLayers(depth, 0.0, rest) * vec4f(vec3f(mix(1.0, ripe, smoothstep(0.14, 0.25, depth))), grain);
  }
  let skin = melonLayers(depth, atan2(rest.z, rest.y + 1e-6) * STRIPES, rest * vec3f(0.6, 0.85, 0.85));
  let ragged = noise(rest * 5.0) + 0.5 * noise(rest * 15.0);
  let onSkin = 1.0 - smoothstep(0.04, 0.07, depth);
  // The field spot, where it lay on the ground and never greened.
  let fromSpot = length(rest.xz / vec2f(1.25, 0.95)) + 0.1 * ragged;
  let spot = (1.0 - smoothstep(0.7, 1.05, fromSpot)) * step(rest.y, 0.0) * onSkin;
  let spotted = exp(mix(log(skin), log(vec4f(0.35, 0.8, 12.0, 42.0)), spot));
  // The stem scar is a dry ring; the blossom end is a small dark dot.
  let fromAxis = length(rest.yz) + 0.012 * ragged;
  let radius = select(0.075, 0.15, rest.x > 0.0);
  let onRing = smoothstep(radius - 0.09, radius - 0.03, fromAxis);
  let cork = mix(vec4f(5.0, 9.0, 34.0, 42.0), vec4f(40.0, 70.0, 170.0, 42.0), onRing);
  return mix(spotted, cork, (1.0 - smoothstep(radius - 0.015, radius + 0.015, fromAxis)) * onSkin);
}

fn reliefAt(rest: vec3f) -> vec4f {
  let broad = sin(rest.zxy * 3.3 + 2.0 * sin(rest * 2.3 + rest.yzx * 1.3));
  return vec4f(0.012 * broad + 0.004 * sin(rest * 11.0 + 2.0 * sin(rest.zxy * 7.0)), 1.0);
}
