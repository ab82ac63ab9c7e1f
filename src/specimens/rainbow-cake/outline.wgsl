// The uncut cake's shape, by the same formula as shape.ts.
import package::render::shaders::math::unit;
import package::specimens::rainbow_cake::constants::{BEVEL, BULGE, DOME, FILLET, FOOT_BEVEL, SUNK};
import package::specimens::rainbow_cake::constants::{LOWER_BOTTOM, LOWER_RADIUS, LOWER_TOP};
import package::specimens::rainbow_cake::constants::{UPPER_BOTTOM, UPPER_RADIUS, UPPER_TOP};

// The distance to a tier, then that distance's slope outward and upward. `place` is a radius and a height.
fn tierAt(place: vec2f, radius: f32, bottom: f32, top: f32, foot: f32) -> vec3f {
  let lowness = saturate((top - place.y) / (top - bottom));
  let outness = min(place.x / radius, 1.0);
  let overTop = place.y - top - DOME * radius * (1.0 - outness * outness);
  let isHigh = overTop > foot - place.y;
  let bevel = select(FOOT_BEVEL, BEVEL, isHigh);
  let corner = vec2f(place.x - radius * (1.0 + BULGE * lowness * lowness), max(overTop, foot - place.y)) + bevel;
  let outside = max(corner, vec2f(0.0));
  let share = unit(vec3f(outside + step(corner.yx, corner) * 1e-5, 0.0)).xy;
  let outward = share.x + select(0.0, share.y * 2.0 * DOME * outness, isHigh);
  let upward = select(-share.y, share.y, isHigh) + share.x * 2.0 * BULGE * radius * lowness / (top - bottom);
  return vec3f(length(outside) + min(max(corner.x, corner.y), 0.0) - bevel, outward, upward);
}

// The uncut cake's normal and distance at a rest point.
fn outlineAt(rest: vec3f) -> vec4f {
  let place = vec2f(length(rest.xz) + 1e-6, rest.y);
  let lower = tierAt(place, LOWER_RADIUS, LOWER_BOTTOM, LOWER_TOP, LOWER_BOTTOM);
  let upper = tierAt(place, UPPER_RADIUS, UPPER_BOTTOM, UPPER_TOP, UPPER_BOTTOM - SUNK);
  let share = saturate(0.5 + (lower.x - upper.x) / (2.0 * FILLET));
  let both = mix(lower, upper, share);
  let normal = unit(vec3f(rest.x / place.x * both.y, both.z, rest.z / place.x * both.y));
  return vec4f(normal, both.x - FILLET * share * (1.0 - share));
}
