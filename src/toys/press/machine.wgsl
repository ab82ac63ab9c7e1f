import hooks::irradiance;
import package::render::shaders::bindings::{bilinear, frame, heightMap, toy};
import package::render::shaders::ground::floorLightAt;
import package::render::shaders::hit;
import package::render::shaders::lamps::keyHighlight;
import package::render::shaders::math::{brightest, rolled, unit};
import package::render::shaders::noise::noise;
import package::render::shaders::spaces::floorMapUv;
import package::toys::press::constants::{BED_CORE_HALF_X, BED_CORE_HALF_Z, BED_CORNER, COLLAR_RADIUS};
import package::toys::press::constants::{FINISH_BED, FINISH_BLACK, FINISH_CHROME, FINISH_HAZARD, FINISH_SKIRT};
import package::toys::press::constants::{DROPS, FINISH_JUICE, FINISH_TURNED, POST_OFFSET, STRIPE_RATE};

struct ToyUniforms {
  // The platen is a rectangle of these half-sides, grown by a radius.
  platenCore: vec2f,
  platenRadius: f32,
  // The height of the platen's underside.
  platenGap: f32,
  // The juice's colour in linear light, and its stains on the bed: see juice.ts.
  juice: vec3f,
  stainCount: f32,
  stains: array<vec4f, i32(DROPS + 1.0)>,
}

const BED_CORE = vec2f(BED_CORE_HALF_X, BED_CORE_HALF_Z);
// The posts and the ram run out of the top of the picture.
const PROPS_FADE = 0.11;
const PAGE_THROUGH = 0.3;
const SEAT_RADIUS = 1.28;
const STEEL = vec3f(0.78, 0.79, 0.81);
// Three waves round a splash: how many crests each has, and how deep it is.
const RAYS = vec3f(3.0, 7.0, 12.0);
const RAY_DEPTHS = vec3f(0.12, 0.15, 0.075);

fn outsidePlaten(at: vec2f) -> f32 {
  let beyond = abs(at) - toy.platenCore;
  return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - toy.platenRadius;
}

// A light or a dark card, standing at an angle round the press. A rough finish spreads it.
fn card(heading: vec2f, angle: f32, width: f32, rough: f32) -> f32 {
  let spread = width + rough;
  return exp((dot(heading, vec2f(sin(angle), cos(angle))) - 1.0) / (spread * spread)) * sqrt(width / spread);
}

// Upright steel would mirror only the even floor, so it is given cards to mirror instead.
fn cards(mirrored: vec3f, rough: f32) -> vec3f {
  let heading = unit(vec3f(mirrored.xz, 0.0)).xy;
  let lights = 1.5 * card(heading, -1.0, 0.16, rough) + 0.7 * card(heading, 1.75, 0.1, rough)
    + 0.45 * card(heading, -0.35, 0.05, rough) + 0.9 * card(heading, 3.9, 0.3, rough);
  let darks = card(heading, 0.6, 0.42, rough) + 0.8 * card(heading, -1.9, 0.22, rough)
    + 0.7 * card(heading, 2.5, 0.2, rough);
  return mix(vec3f(0.36), frame.floorColour, 0.4) * max(1.0 - 1.02 * darks, 0.06) + lights;
}

// 1 on a line of that half-width, fading as the line gets finer than a pixel.
fn line(offset: f32, halfWidth: f32, pixel: f32) -> f32 {
  return (1.0 - smoothstep(halfWidth - pixel, halfWidth + pixel, abs(offset))) * min(halfWidth / pixel, 1.0);
}

// A faced surface has circular tool marks, which fan the light out from its axis.
fn faced(fromAxis: vec2f, view: vec3f) -> f32 {
  let radius = length(fromAxis) + 1e-5;
  let along = dot(fromAxis / radius, unit(vec3f(frame.key.xz * 0.6 - view.xz + vec2f(0.5, 0.0), 0.0)).xy);
  let fan = along * along * along * along;
  return 0.36 + 0.5 * fan * fan + 0.1 * fan;
}

// The marks that a tool has left, as a factor near 1. They run along the axes on which `at` changes slowly.
fn toolMarks(at: vec3f, fine: f32) -> f32 {
  return 1.0 + fine * noise(at) + 0.04 * noise(at * vec3f(0.21, 0.3, 0.3));
}

// The jelly's blurred reflection in the bed, and in alpha its strength. The map of heights stands in for the jelly, and
// the tool marks scatter the taps.
fn jellyMirrored(view: vec3f, marks: f32) -> vec4f {
  var mirrored = vec4f(0.0);
  for (var tap = 0; tap < rolled(6); tap++) {
    let share = (f32(tap) + 0.5 + 5.0 * (marks - 1.0)) / 6.0;
    let above = textureSampleLevel(heightMap, bilinear, floorMapUv(hit::world.xz + view.xz * share * share * 1.1), 0.0);
    let strength = smoothstep(0.65, 0.9, above.a) * 0.4 * (1.0 - share) * (1.0 - mirrored.a);
    mirrored += vec4f(above.rgb * above.rgb, 1.0) * strength;
  }
  return mirrored;
}

// Wets the bed's colour. The stains run together as metaballs do, and each has a rounded lip that catches the light.
fn stained(dry: vec3f, view: vec3f, pixel: f32) -> vec3f {
  if (toy.stainCount == 0.0) { return dry; }
  // The bed is pushed in and out along rays from the burst. That gives the pool fingers, and smears each drop.
  let radius = length(hit::world.xz) + 1e-4;
  let heading = hit::world.xz / radius;
  let phases = atan2(heading.y, heading.x) * RAYS + vec3f(0.0, 2.0, 1.0);
  let reach = min(radius, 0.6);
  let at = hit::world.xz + heading * reach * dot(sin(phases), RAY_DEPTHS);
  var amount = 0.0;
  var slope = vec2f(0.0);
  for (var index = 0; index < i32(toy.stainCount); index++) {
    let stain = toy.stains[index];
    let off = (at - stain.xy) / stain.zw;
    let near = max(1.0 - 0.5 * dot(off, off), 0.0);
    amount += near * near;
    slope += off * near / stain.zw;
  }
  slope += vec2f(-heading.y, heading.x) * dot(slope, heading) * dot(cos(phases), RAY_DEPTHS * RAYS) * reach / radius;
  let steepness = 2.0 * length(slope) + 1e-3;
  let inset = (amount - 0.25) / steepness;
  let lip = 1.0 - smoothstep(0.0, 0.06, inset);
  let outward = slope * 2.0 / steepness * lip;
  // The film is thinnest at its edge, so the steel shows through there.
  let depth = 0.4 + 0.45 * smoothstep(0.25, 0.9, amount);
  let dye = pow(toy.juice / (brightest(toy.juice) + 0.12) + 0.012, vec3f(depth));
  // The far lip mirrors the key light, and the level film a strip of the studio.
  let towardKey = dot(outward, frame.key.xz);
  let sheen = smoothstep(0.8, 0.97, sin((at.x + 0.6 * at.y) * 2.6 + view.x * 9.0)) * (1.0 - lip);
  let wet = (dry + 0.16) * dye * (1.0 + 0.45 * towardKey) + 0.75 * smoothstep(0.36, 0.52, towardKey) + 0.1 * sheen;
  return mix(dry, wet, smoothstep(-0.6 * pixel, 0.6 * pixel, inset));
}

// Ground flat, with a faced seat under the platen, centring rings, and a counterbored screw in each corner.
fn bed(view: vec3f, pixel: f32, fan: f32, marks: f32) -> vec3f {
  let at = hit::rest.xz;
  let radius = length(at);
  let sweep = hit::world.x * 0.3 - hit::world.z * 0.22 + view.x * 0.8 + 0.55;
  let ground = (0.72 + 0.3 * exp(-sweep * sweep * 2.5)) * marks;
  var shade = mix(ground, 0.52 + 0.62 * fan * marks, line(radius, SEAT_RADIUS, pixel));
  let ring = abs(radius - 0.96) - 0.32;
  shade *= 1.0 - 0.5 * max(line(ring, 0.009, pixel), 0.6 * line(radius - 0.96, 0.006, pixel));
  let screw = abs(at) - BED_CORE + vec2f(0.05, 0.03);
  let socket = max(abs(screw.x), dot(abs(screw), vec2f(0.5, 0.866)));
  shade = mix(shade, faced(screw, view) + 0.15, line(length(screw), 0.1, pixel));
  shade *= (1.0 - 0.6 * line(length(screw) - 0.1, 0.008, pixel)) * (1.0 - 0.72 * line(socket, 0.04, pixel));
  let fromCollar = distance(vec2f(abs(at.x), at.y), vec2f(POST_OFFSET, 0.0)) - COLLAR_RADIUS;
  let besidePost = 1.0 - 0.55 * exp(-9.0 * max(fromCollar, 0.0));
  let gap = toy.platenGap;
  let covered = 1.0 - smoothstep(-gap * 0.6, gap * 0.9, outsidePlaten(at));
  let underPlaten = 1.0 - covered * 0.5 / (1.0 + 3.0 * gap * gap);
  let tint = mix(vec3f(1.0), frame.floorColour / (frame.floorColour.g + 0.05), 0.6);
  // Steel scatters less light into a deep shadow than paper does.
  let light = floorLightAt(hit::world.xz);
  let shadowed = light * mix(0.3, 1.0, smoothstep(0.15, 0.85, dot(light, vec3f(0.2, 0.45, 0.35))));
  let lit = STEEL * tint * shade * besidePost * underPlaten * shadowed;
  let mirrored = jellyMirrored(view, marks);
  return stained(lit * (1.0 - mirrored.a + 0.65 * mirrored.rgb) + 0.04 * mirrored.rgb, view, pixel);
}

fn shadeProp(finish: f32) -> vec4f {
  let normal = hit::normal;
  let view = hit::view;
  let mirrored = reflect(view, normal);
  let pixel = length(fwidth(hit::rest)) * 0.5 + 1e-5;
  let detail = 1.0 - smoothstep(0.004, 0.016, pixel);
  if (finish == FINISH_SKIRT) {
    // The floor round the bed, which keeps some of the light off it.
    let outside = length(max(abs(hit::rest.xz) - BED_CORE, vec2f(0.0))) - BED_CORNER;
    let open = 1.0 - (0.4 * exp(-22.0 * outside) + 0.34 * exp(-4.0 * outside)) * (1.0 - smoothstep(0.2, 0.68, outside));
    return vec4f(0.0, 0.0, 0.0, open);
  }
  if (finish == FINISH_JUICE) {
    // A drop is a lens: bright low down in the middle, and dark at its rim.
    let glow = (0.5 + 0.9 * saturate(dot(normal, -view))) * (1.0 - 0.35 * normal.y);
    return vec4f(toy.juice * glow + smoothstep(0.88, 0.97, dot(normal, unit(frame.key - 2.0 * view))), 0.0);
  }
  // The first picture waits for this shader, and a compiler copies a function for every call. So the costly ones are
  // called once, for all the finishes.
  let fromPost = vec2f(abs(hit::rest.x) - POST_OFFSET, hit::rest.z);
  let isOnPost = finish != FINISH_BED && abs(hit::rest.x) > POST_OFFSET - COLLAR_RADIUS;
  let fromAxis = select(hit::world.xz, fromPost, isOnPost);
  let fan = faced(fromAxis, view);
  let isGround = finish == FINISH_BED && length(hit::rest.xz) > SEAT_RADIUS;
  var marked = vec3f(hit::rest.y * select(130.0, 9.0, finish == FINISH_CHROME), normal.xz);
  if (normal.y > 0.95) { marked = vec3f(length(fromAxis) * 120.0, 0.0, 0.0); }
  if (isGround) { marked = vec3f(hit::rest.zx * vec2f(110.0, 2.5), 0.0); }
  let marks = toolMarks(marked, detail * select(0.1, 0.05, isGround));
  if (finish == FINISH_BED) { return vec4f(bed(view, pixel, fan, marks), 0.0); }
  let reflected = cards(mirrored, select(select(0.12, 0.28, finish == FINISH_TURNED), 0.02, finish == FINISH_CHROME));
  let gleam = keyHighlight(normal, -view, 0.35);
  if (finish != FINISH_TURNED && finish != FINISH_CHROME) {
    var paint = select(vec3f(0.055, 0.06, 0.064), vec3f(0.02), finish == FINISH_BLACK);
    if (finish == FINISH_HAZARD) {
      let core = clamp(hit::rest.xz, -toy.platenCore, toy.platenCore);
      let turn = atan2(hit::rest.x - core.x, hit::rest.z - core.y) * round(toy.platenRadius * STRIPE_RATE);
      let stripe = sin(turn + (core.x * sign(hit::rest.z) - core.y * sign(hit::rest.x) - hit::rest.y) * STRIPE_RATE);
      paint = mix(vec3f(0.025), vec3f(0.9, 0.56, 0.02), smoothstep(-pixel * 25.0, pixel * 25.0, stripe));
    }
    return vec4f(paint * irradiance(normal, 1.0) * 1.1 + 0.07 * reflected + 0.05 * gleam, 0.0);
  }
  if (finish == FINISH_CHROME) { return vec4f(STEEL * reflected * mix(1.0, marks, 0.3) + 0.02, 0.0); }
  // A chamfer catches the light from above, and one that faces down is in shade.
  let side = (reflected * 0.8 + 0.06) * marks * (1.0 + 0.6 * normal.y) + 0.3 * saturate(normal.y) + 0.2 * gleam;
  return vec4f(STEEL * mix(side, vec3f(fan * marks), smoothstep(0.9, 0.99, normal.y)), 0.0);
}

// The platen counts as flat. It never takes all of the key light, since the bed throws much of that back in.
fn keyPastProps(world: vec3f) -> f32 {
  let below = toy.platenGap + 0.1 - world.y;
  let soft = 0.08 + 0.35 * abs(below);
  let outside = outsidePlaten(world.xz + frame.key.xz * (below / frame.key.y));
  let covered = 1.0 - smoothstep(-soft, soft, outside);
  return 1.0 - 0.5 * covered * smoothstep(-0.2, 0.0, below);
}
