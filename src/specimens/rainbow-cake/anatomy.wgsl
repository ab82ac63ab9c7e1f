import hooks::exitAlong;
import package::render::shaders::bindings::{frame, media};
import package::render::shaders::hit;
import package::render::shaders::math::unit;
import package::render::shaders::skin::{SkinPoint, cofactorOf, stretchOf};
import package::render::shaders::surface::Surface;
import package::specimens::rainbow_cake::constants::{LOWER_RADIUS, LOWER_TOP, UPPER_RADIUS, UPPER_TOP};
import package::specimens::rainbow_cake::constants::{STRIPE_COUNT, STRIPE_TOPS_0, STRIPE_TOPS_1};
import package::specimens::rainbow_cake::constants::{STRIPE_TOPS_2, STRIPE_TOPS_3, STRIPE_TOPS_4};
import package::specimens::rainbow_cake::outline::outlineAt;

struct Media {
  // The stripes run from the bottom up.
  stripes: array<vec4f, i32(STRIPE_COUNT)>,
}

const REFRACTIVE_INDEX = 1.34;
// The jelly's own 0.02, and a little for its wet film.
const REFLECTANCE = 0.032;
const LEAK = 0.45;
const STAIN = 0.05;
const OBSTACLE_STAIN = 0.1;
const SCATTER_SHARE = 1.0;
const FIRST_STEP = 3.4;
const SEED_RUNS = 0.0;

const LOWER_TOPS = vec4f(STRIPE_TOPS_0, STRIPE_TOPS_1, STRIPE_TOPS_2, STRIPE_TOPS_3);
// Two stripes blend over at least this height.
const SOFT_EDGE = 0.018;

// What to add to a height to find its stripe: each was poured onto one that had not set quite level.
fn wavinessAt(rest: vec3f) -> f32 {
  return 0.009 * sin(rest.x * 3.1 + rest.y * 5.0 + 1.6 * sin(rest.z * 2.3))
    + 0.005 * sin(rest.z * 6.7 - rest.y * 9.0 + rest.x * 2.0);
}

// The medium, averaged over a range of heights.
fn stripesAt(height: f32, range: f32) -> vec4f {
  let above = saturate((height - LOWER_TOPS) / range + 0.5);
  var medium = mix(media.stripes[0], media.stripes[1], above.x);
  medium = mix(mix(mix(medium, media.stripes[2], above.y), media.stripes[3], above.z), media.stripes[4], above.w);
  return mix(medium, media.stripes[5], saturate((height - STRIPE_TOPS_4) / range + 0.5));
}

// 1 on the thin skin where two stripes meet.
fn seamAt(height: f32, width: f32) -> f32 {
  let gaps = abs(height - LOWER_TOPS);
  return 1.0 - smoothstep(0.0, width, min(min(min(gaps.x, gaps.y), min(gaps.z, gaps.w)), abs(height - STRIPE_TOPS_4)));
}

// From 0 for cold jelly to 1 for jelly that has turned clear with heat.
fn heatAt(surface: Surface) -> f32 { return smoothstep(0.1, 0.9, surface.warmth); }

fn mediumAt(rest: vec3f, blur: f32) -> vec4f { return stripesAt(rest.y, blur + SOFT_EDGE); }

// Only a step's rise blurs the stripes. The waviness where the ray entered stands for all of its way.
fn mediumAlong(surface: Surface, middle: vec3f, direction: vec3f, stride: f32) -> vec4f {
  let medium = stripesAt(middle.y + wavinessAt(hit::rest), abs(direction.y) * stride + SOFT_EDGE);
  return medium * (1.0 - 0.45 * heatAt(surface));
}

fn glowAt(rest: vec3f) -> vec3f { return max(exp(-stripesAt(rest.y, 0.1).rgb * 0.25), vec3f(0.2)) * 0.85; }

// The key light takes the colour of the stripe that it leaves by. Each tier is a lens: it gathers the light into an
// arrowhead with bright edges, which narrows with the distance that it is thrown, and leaves the flanks dark.
fn keyThrough(point: SkinPoint) -> vec3f {
  let key = unit(frame.key * cofactorOf(stretchOf(point)));
  let depth = exitAlong(point.rest, key).distance;
  let tint = exp(-stripesAt(point.rest.y + 0.05, 0.1).rgb * min(depth * 0.5 + 0.12, 0.6));
  // The surface's ripples bend it, and they slide as the jelly is strained.
  let strained = point.rest * 3.5 + (point.world - point.rest) * 9.0;
  let ripple = sin(strained.x + 1.7 * sin(strained.z + strained.y)) + sin(strained.z * 1.4 - strained.y * 1.2);
  let isUpper = point.rest.y > LOWER_TOP + 0.08;
  let radius = select(LOWER_RADIUS, UPPER_RADIUS, isUpper);
  let across = dot(point.rest.xz, normalize(vec2f(key.z, -key.x) + 1e-5)) / radius;
  let rise = select(point.rest.y / (LOWER_TOP + 0.1), (UPPER_TOP - point.rest.y) / (UPPER_TOP - LOWER_TOP), isUpper);
  let halfWidth = 0.04 + 0.85 * pow(saturate(1.0 - rise), 0.9);
  let out = (abs(across + 0.03 * ripple) - halfWidth) / 0.07;
  let lens = (1.0 - smoothstep(-0.5, 1.0, out)) * (0.3 + 0.75 * rise * rise)
    + 1.9 * exp(-out * out) * select(1.0, 0.6, isUpper);
  // A cut face is flat, and only its ripples gather the light, into threads.
  let threads = (0.45 + 1.3 * exp(-5.0 * ripple * ripple)) * exp(-0.35 * depth);
  let isCut = smoothstep(0.02, 0.06, -outlineAt(point.rest).w);
  return tint * (0.2 + mix(mix(lens, threads, saturate(2.0 - 2.0 * depth) * 0.5), threads, isCut));
}
