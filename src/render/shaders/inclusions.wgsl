import package::render::shaders::bindings::{frame, inclusions, piece};
import package::render::shaders::math::unit;
import package::render::shaders::rays::{Obstacle, Run};

// A seed's half-width and half-thickness at its middle, as shares of its half-length.
const SEED_GIRTH = vec2f(0.53, 0.28);
const SEED_TAPER = 0.42;
// Bubbles deeper than this do not show.
const BUBBLE_SIGHT = 1.3;

// Inclusions are in order of height, so a ray can pass over a whole group. Every pixel reads the same index at once,
// which uniforms need to be quick.
const GROUP = 8;

fn missesGroup(first: i32, end: i32, origin: f32, rise: f32) -> bool {
  let lowest = inclusions[first * 3];
  let highest = inclusions[(min(first + GROUP, end) - 1) * 3];
  let margin = 2.0 * max(lowest.w, highest.w) + 0.03;
  return origin + max(rise, 0.0) < lowest.y - margin || origin + min(rise, 0.0) > highest.y + margin;
}

// Seeds are traced, not meshed, so they stay sharp under any bend and show up in reflections.
fn nearestSeed(run: Run, key: vec3f) -> Obstacle {
  let origin = run.origin;
  let direction = run.direction;
  var best = Obstacle(vec3f(0.0), 0.0, 0.0);
  var bestScore = 0.0;
  let end = i32(piece.seedCount);
  for (var first = 0; first < end; first += GROUP) {
    if (missesGroup(first, end, origin.y, direction.y * run.reach)) { continue; }
    for (var index = first; index < min(first + GROUP, end); index++) {
      let seed = inclusions[index * 3];
      let offset = origin - seed.xyz;
      let ahead = -dot(offset, direction);
      let isWide = dot(offset, offset) - ahead * ahead > seed.w * seed.w * 1.7;
      if (isWide || ahead < -seed.w || ahead > run.reach + seed.w) { continue; }

      // In a frame where the seed is a unit sphere, find the ray's closest approach, then narrow the pointed end.
      let along = inclusions[index * 3 + 1].xyz;
      let across = inclusions[index * 3 + 2].xyz;
      let toUnit = mat3x3f(along, cross(along, across) / SEED_GIRTH.x, across / SEED_GIRTH.y) * (1.0 / seed.w);
      let start = offset * toUnit;
      let stride = direction * toUnit;
      var closest = -dot(start, stride) / dot(stride, stride);
      var taper = vec3f(1.0);
      for (var refinement = 0; refinement < 2; refinement++) {
        taper = vec3f(1.0, vec2f(1.0 / (1.0 + SEED_TAPER * clamp(start.x + stride.x * closest, -1.3, 1.0))));
        closest = -dot(start * taper, stride * taper) / dot(stride * taper, stride * taper);
      }
      let nearest = (start + stride * closest) * taper;
      let miss = length(nearest);
      let soft = min((run.blur.x + run.blur.y * max(closest, 0.0)) / (seed.w * SEED_GIRTH.x), 0.45);
      let coverage = (1.0 - smoothstep(1.0 - soft, 1.0 + soft, miss)) * step(0.0, closest) * step(closest, run.reach);
      let score = coverage / (0.1 + abs(closest));
      if (score <= bestScore) { continue; }
      bestScore = score;
      let normal = unit(toUnit * ((nearest - unit(stride * taper) * sqrt(max(1.0 - miss * miss, 0.0))) * taper));
      let gleam = saturate(dot(reflect(direction, normal), key));
      let tight = gleam * gleam * gleam * gleam;
      let colour = frame.seedColour * (0.7 + 1.6 * saturate(dot(normal, key))) + 0.13 * tight * tight * tight;
      best = Obstacle(colour, coverage, closest);
    }
  }
  return best;
}

// Bubbles mirror light at their rims and catch one spark. Gives the gain on the light behind them, and the light they
// add.
fn bubblesAlong(run: Run, key: vec3f) -> vec2f {
  let origin = run.origin;
  let direction = run.direction;
  var effect = vec2f(1.0, 0.0);
  let end = i32(piece.inclusionCount);
  for (var first = i32(piece.seedCount); first < end; first += GROUP) {
    if (missesGroup(first, end, origin.y, direction.y * min(run.reach, BUBBLE_SIGHT))) { continue; }
    for (var index = first; index < min(first + GROUP, end); index++) {
      let bubble = inclusions[index * 3];
      let ahead = dot(bubble.xyz - origin, direction);
      let off = (origin + direction * ahead - bubble.xyz) / bubble.w;
      if (dot(off, off) > 3.0 || ahead < 0.0 || ahead > run.reach) { continue; }
      let soft = min((run.blur.x + run.blur.y * ahead * 0.3) / bubble.w, 0.7);
      let miss = length(off);
      let inside = (1.0 - smoothstep(1.0 - soft, 1.0 + soft, miss)) * pow(saturate(1.0 - ahead / BUBBLE_SIGHT), 1.7);
      let rim = smoothstep(0.45, 0.9, miss);
      let sideways = unit(key - direction * dot(key, direction));
      let spark = 1.0 - smoothstep(0.12, 0.3 + soft, distance(off, sideways * 0.5));
      effect.x *= 1.0 - inside * rim * 0.4 * saturate(0.6 + dot(off, sideways));
      effect.y += inside * (0.9 * spark + 0.3 * rim * saturate(0.3 - dot(off, sideways)));
    }
  }
  return effect;
}
