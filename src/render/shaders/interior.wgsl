import package::render::shaders::frame::{frame, unit};
import package::render::shaders::fresnel::leaveThrough;
import package::render::shaders::inclusions::{Obstacle, nearestSeed, bubblesAlong};
import package::render::shaders::medium::{albedoOf, opacityOf};
import package::render::shaders::skin::{SkinPoint, cofactorOf};
import package::render::shaders::studio::{KEY_COLOUR, irradiance, surroundings};
import package::render::shaders::surface::{REFLECTANCE, REFRACTIVE_INDEX, Surface};
import package::render::shaders::traced::{Buried, Interior};
import package::render::shaders::walls::{distanceToWall, wallNormal};
import package::look::anatomy;

// The share of light that still leaves past the critical angle, because a real sweet is wet and never quite smooth.
const LEAK = 0.28;
// Light that comes in from outside is coloured as if by this much more jelly, which keeps small pieces juicy.
const STAIN = 0.23;
// A ray's spread per unit travelled through the jelly.
const HAZE = 0.022;
// Much scattered light carries on forward, so a direct ray is dimmed by less than the full scattering.
const SCATTER_SHARE = 0.85;
// Less than this share of the light is not worth following.
const SPENT = 0.045;

struct Path {
  light: vec3f,
  share: vec3f,
  // The last that it crossed.
  medium: vec4f,
}

struct Lighting {
  // On pith and skin, and inside clear flesh.
  surface: vec3f,
  flesh: vec3f,
}

fn brightest(share: vec3f) -> f32 { return max(share.r, max(share.g, share.b)); }

// Marches one straight run in rest space. Each step ends `growth` times as far out as the last, so that thin layers stay crisp.
fn march(before: Path, origin: vec3f, direction: vec3f, reach: f32, first: f32, growth: f32, lighting: Lighting, obstacle: Obstacle) -> Path {
  var path = before;
  var start = 0.0;
  for (var index = 0; index < 12 && start < reach; index++) {
    let end = min(start * growth + first, reach);
    let medium = anatomy(origin + direction * (start + end) * 0.5, end - start);
    let extinction = medium.rgb + medium.a * SCATTER_SHARE;
    let glow = albedoOf(medium) * mix(lighting.flesh, lighting.surface, opacityOf(medium));
    path.medium = medium;
    // Once little light is left, this medium stands for the rest of the run.
    let until = select(end, reach, brightest(path.share) < SPENT);
    let kept = exp(-extinction * (until - start));
    var gained = glow * (1.0 - kept);
    var passed = kept;
    if (obstacle.distance >= start && obstacle.distance < until) {
      let keptToIt = exp(-extinction * (obstacle.distance - start));
      gained = mix(gained, mix(glow, obstacle.colour, keptToIt), obstacle.coverage);
      passed *= 1.0 - obstacle.coverage;
    }
    path.light += path.share * gained;
    path.share *= passed;
    start = until;
    if (brightest(path.share) < 0.002) { break; }
  }
  return path;
}

// Flesh glows more where the key light has less jelly to cross, where it is thin, and when seen against the light.
fn lightInside(surface: Surface, middle: vec3f, key: vec3f, thickness: f32) -> Lighting {
  let keyReaching = exp(-1.1 * distanceToWall(middle, key)) * surface.keyShare;
  let against = saturate(dot(surface.view, frame.key) * 0.5 + 0.5);
  let thin = exp(-3.0 * thickness);
  let nearFloor = mix(0.5, 1.0, smoothstep(-0.04, 0.2, surface.world.y / frame.scale));
  return Lighting(
    irradiance(surface.normal, surface.keyShare) * nearFloor * 0.9 + KEY_COLOUR * (exp(-1.6 * thickness / frame.scale) * against * 0.55 * (frame.scale - 0.8)),
    (vec3f(0.45) + KEY_COLOUR * (keyReaching * (0.65 + 0.9 * against * against) + 1.2 * thin * against)) * nearFloor,
  );
}

// Follows the refracted ray through the piece and off its inner walls.
fn traceInterior(surface: Surface, steps: f32, bounces: f32, thickness: f32, buried: Buried) -> Interior {
  var origin = surface.rest;
  var direction = unit(surface.toRest * surface.refracted);
  let key = unit(surface.toRest * unit(frame.key + vec3f(0.0, 0.6, 0.0)));
  var blur = vec2f(surface.away * (frame.pixelAngle + 0.004 * surface.curvature) * 0.8, HAZE);
  var path = Path(vec3f(0.0), vec3f(1.0), vec4f(0.0));
  var inside = Interior();
  // Nothing shows through skin, so there the seeds need no tracing.
  let clear = 1.0 - smoothstep(12.0, 38.0, anatomy(origin, 0.1).a);
  for (var bounce = 0.0; bounce <= bounces; bounce += 1.0) {
    let isFirst = bounce == 0.0;
    let reach = distanceToWall(origin, direction) + 1e-3;
    var obstacle = Obstacle();
    if (clear > 0.0 && bounce < 2.0) { obstacle = nearestSeed(origin, direction, reach, blur, key); }
    if (isFirst && clear > 0.0) {
      let bubbles = bubblesAlong(origin, direction, select(reach, obstacle.distance, obstacle.coverage > 0.5), blur, key);
      path = Path(vec3f(1.0, 0.85, 0.8) * bubbles.y * clear * 0.7, vec3f(mix(1.0, bubbles.x, clear)), vec4f(0.0));
      if (buried.coverage > 0.0 && (obstacle.coverage < 0.5 || buried.distance < obstacle.distance)) {
        obstacle = Obstacle(buried.colour, buried.coverage, min(buried.distance, reach * 0.99));
      }
    }
    let lighting = lightInside(surface, origin + direction * min(reach * 0.5, 0.3), key, thickness);
    path = march(path, origin, direction, reach, select(reach * 1.001 / ceil(steps * 0.33 / bounce), 0.9 / (steps * steps), isFirst), select(1.0, 1.0 + 6.0 / steps, isFirst), lighting, obstacle);

    origin += direction * reach;
    let normal = wallNormal(origin, direction);
    let leaving = leaveThrough(normal, direction, REFRACTIVE_INDEX, REFLECTANCE, LEAK);
    let escapes = select(leaving.w, 1.0, bounce == bounces || brightest(path.share) < SPENT);
    let exitPoint = surface.world + surface.toWorld * (origin - surface.rest);
    let exitDirection = unit(surface.toWorld * leaving.xyz);
    let exitShare = path.share * escapes * exp(-path.medium.rgb * STAIN);
    if (isFirst) { inside = Interior(vec3f(0.0), exitShare, exitPoint, exitDirection); }
    else { path.light += exitShare * min(surroundings(exitPoint, exitDirection, 0.16), vec3f(3.5)); }
    path.share *= 1.0 - escapes;
    if (escapes == 1.0) { break; }
    direction = reflect(direction, normal);
    blur.x += blur.y * reach;
  }
  inside.light = path.light;
  return inside;
}

// The light that a patch of jelly sheds on the floor beside it.
fn glowAt(rest: vec3f) -> vec3f {
  let medium = anatomy(rest, 0.1);
  return mix(max(exp(-medium.rgb * 0.75), vec3f(0.16)) * 0.95, albedoOf(medium) * 0.55 + 0.12, opacityOf(medium));
}

// The colour of the key light where it leaves the jelly at a point.
fn keyThrough(point: SkinPoint) -> vec3f {
  let direction = unit(frame.key * cofactorOf(point));
  let stride = distanceToWall(point.rest, direction) / 6.0;
  // Long steps would miss a thin skin.
  let skin = anatomy(point.rest, 0.1);
  var depth = vec3f(0.06 * skin.a);
  for (var index = 0.5; index < 6.0; index += 1.0) {
    let medium = anatomy(point.rest + direction * (stride * index), stride);
    depth += (medium.rgb * 0.9 + medium.a * 0.15) * stride;
  }
  // The rounded rim bends light inward, which leaves the shadow a darker outline and a pool of light inside it.
  // The pool's bright folds slide as the jelly moves.
  let strained = point.rest * 5.0 + point.world * 3.0;
  let folds = sin(strained.x + 1.6 * sin(strained.z * 0.8 + strained.y)) + sin(strained.z * 1.3 - strained.x * 0.5 + strained.y);
  let focus = 0.25 + smoothstep(0.2, 0.5, stride * 6.0) * (3.0 - 0.55 * abs(folds)) * (1.0 - smoothstep(0.5, 1.4, point.world.y / frame.scale) * 0.6);
  // Where the rind stops the direct ray, the shadow still holds the jelly's glow.
  return max(exp(-depth) * focus, albedoOf(frame.media[0]) * 0.2 + albedoOf(skin) * 0.22 + vec3f(0.05, 0.05, 0.02));
}
