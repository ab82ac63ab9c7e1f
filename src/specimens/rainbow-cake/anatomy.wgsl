import package::render::shaders::frame::{frame, unit};

// The outline of shape.ts, as radius, bottom and top, and the stripes of layers.ts.
const LOWER = vec3f(1.5, 0.0, 1.65);
const UPPER = vec3f(0.93, 1.65, 2.88);
const LAYER_TOPS = vec4f(0.43, 0.82, 1.25, 1.73);
const LAST_TOP = 2.28;

// The distance to a tier, then its slope outward and upward.
fn tierAt(place: vec2f, tier: vec3f, foot: f32) -> vec3f {
  let lowness = saturate((tier.z - place.y) / (tier.z - tier.y));
  let outness = min(place.x / tier.x, 1.0);
  let overTop = place.y - tier.z - 0.035 * tier.x * (1.0 - outness * outness);
  let isHigh = overTop > foot - place.y;
  let bevel = select(0.06, 0.13, isHigh);
  let corner = vec2f(place.x - tier.x * (1.0 + 0.03 * lowness * lowness), max(overTop, foot - place.y)) + bevel;
  let outside = max(corner, vec2f(0.0));
  let share = unit(vec3f(outside + step(corner.yx, corner) * 1e-5, 0.0)).xy;
  let slope = vec2f(share.x + select(0.0, share.y * 0.07 * outness, isHigh), select(-share.y, share.y, isHigh) + share.x * 0.06 * tier.x * lowness / (tier.z - tier.y));
  return vec3f(length(outside) + min(max(corner.x, corner.y), 0.0) - bevel, slope);
}

// The uncut cake's normal and distance.
fn outlineAt(rest: vec3f) -> vec4f {
  let place = vec2f(length(rest.xz) + 1e-6, rest.y);
  let lower = tierAt(place, LOWER, 0.0);
  let upper = tierAt(place, UPPER, UPPER.y - 0.6);
  let share = saturate(0.5 + (lower.x - upper.x) / 0.14);
  let both = mix(lower, upper, share);
  return vec4f(unit(vec3f(rest.x / place.x * both.y, both.z, rest.z / place.x * both.y)), both.x - 0.07 * share * (1.0 - share));
}

// The height in the stripes' own terms: each was poured onto one that had not set quite level.
fn pouredHeight(rest: vec3f) -> f32 {
  return rest.y + 0.009 * sin(rest.x * 3.1 + rest.y * 5.0 + 1.6 * sin(rest.z * 2.3)) + 0.005 * sin(rest.z * 6.7 - rest.y * 9.0 + rest.x * 2.0);
}

// The medium (see medium.wgsl), averaged over a range of heights.
fn stripesAt(height: f32, range: f32) -> vec4f {
  let above = saturate((height - LAYER_TOPS) / range + 0.5);
  let lower = mix(mix(mix(frame.media[0], frame.media[1], above.x), frame.media[2], above.y), frame.media[3], above.z);
  return mix(mix(lower, frame.media[4], above.w), frame.media[5], saturate((height - LAST_TOP) / range + 0.5));
}

// 1 on the thin skin where two stripes meet.
fn seamAt(height: f32, width: f32) -> f32 {
  let gaps = abs(height - LAYER_TOPS);
  return 1.0 - smoothstep(0.0, width, min(min(min(gaps.x, gaps.y), min(gaps.z, gaps.w)), abs(height - LAST_TOP)));
}
