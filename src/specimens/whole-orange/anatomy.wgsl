import package::anatomy::orange::{OrangeMedia, orangeLayers};
import package::render::shaders::bindings::media;
import package::render::shaders::medium::{depthInEllipsoid, roundedMin};
import package::render::shaders::noise::{noise, pitSlope};
import package::specimens::whole_orange::constants::{RADII, SEAT_DEPTH, SEAT_SOFTNESS};

alias Media = OrangeMedia;

// The flesh is milky, so a ray need not be followed as far or as finely as in a clear jelly.
const STEP_GROWTH = 10.0;
const SEED_RUNS = 1.0;
const SPENT = 0.12;

fn orangeDepth(rest: vec3f) -> f32 {
  return roundedMin(depthInEllipsoid(rest, RADII), rest.y + SEAT_DEPTH, SEAT_SOFTNESS);
}

fn mediumAt(rest: vec3f, blur: f32) -> vec4f {
  // A long step must not leap the pith and land in the zest, which would draw yellow arcs in the flesh.
  let depth = max(orangeDepth(rest), 0.125 * smoothstep(0.1, 0.14, blur));
  let medium = orangeLayers(depth, rest, blur);
  let fromAxis = length(rest.yz);
  if (depth > 0.06 || fromAxis > 0.3) { return medium; }
  if (rest.x > 0.0) {
    // The stem button: a five-pointed green calyx round a pale scar.
    let calyx = 0.115 + 0.022 * cos(5.0 * atan2(rest.z, rest.y + 1e-6));
    let green = mix(vec4f(5.0, 5.0, 26.0, 42.0), media.stem, smoothstep(0.035, 0.055, fromAxis));
    return mix(green, medium, smoothstep(calyx - 0.012, calyx + 0.006, fromAxis));
  }
  let navel = 1.0 - smoothstep(0.0, 0.03, abs(fromAxis - 0.07 - 0.025 * noise(rest * 16.0)) * step(0.03, fromAxis));
  return mix(medium, vec4f(9.0, 42.0, 130.0, 36.0), navel * 0.8);
}

// Oil glands pit the zest, and it puckers toward both ends.
fn reliefAt(rest: vec3f) -> vec4f {
  let onZest = 1.0 - smoothstep(0.015, 0.045, orangeDepth(rest));
  if (onZest <= 0.0) { return vec4f(0.0, 0.0, 0.0, 1.0); }
  let fromAxis = max(length(rest.yz), 1e-3);
  let pucker = 0.4 * smoothstep(0.04, 0.14, fromAxis) * (1.0 - smoothstep(0.14, 0.36, fromAxis));
  let dimple = vec3f(0.0, rest.yz / fromAxis) * pucker;
  return vec4f((pitSlope(rest * 17.0) * 0.36 + dimple) * onZest, 0.6);
}
