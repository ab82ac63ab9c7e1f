// The ray marcher: what is seen inside any jelly.
import hooks::{FIRST_STEP, SEED_RUNS, SPENT, STEP_GROWTH};
import hooks::{LEAK, OBSTACLE_STAIN, REFLECTANCE, REFRACTIVE_INDEX, SCATTER_SHARE, STAIN};
import hooks::{enterJelly, exitAlong, lightInside, mediumAlong, wallNormal};
import package::render::shaders::bindings::frame;
import package::render::shaders::fresnel::leaveThrough;
import package::render::shaders::hit;
import package::render::shaders::inclusions::nearestSeed;
import package::render::shaders::math::{brightest, rolled, unit};
import package::render::shaders::medium::{albedoOf, opacityOf};
import package::render::shaders::rays::{Interior, Lighting, Obstacle, Path, Run};
import package::render::shaders::surface::{Surface, clearness, keyWithin};
import package::render::shaders::surroundings::surroundings;

// A ray's spread per unit travelled through the jelly.
const HAZE = 0.022;
const MAX_STEPS = 12;

// The first run's steps grow from the surface inward, so that thin layers stay crisp. Later runs take a few even ones.
// Gives the first step's length, and how many times as far out each step ends as the one before.
fn spacingOf(run: Run, steps: f32, bounce: f32) -> vec2f {
  if (run.isFirst) { return vec2f(FIRST_STEP / (steps * steps), 1.0 + STEP_GROWTH / steps); }
  return vec2f(run.reach * 1.001 / ceil(steps * 0.33 / bounce), 1.0);
}

fn march(before: Path, surface: Surface, run: Run, spacing: vec2f, lighting: Lighting, obstacle: Obstacle) -> Path {
  var path = before;
  var start = 0.0;
  for (var index = 0; index < rolled(MAX_STEPS) && start < run.reach; index++) {
    let end = min(start * spacing.y + spacing.x, run.reach);
    let medium = mediumAlong(surface, run.origin + run.direction * (start + end) * 0.5, run.direction, end - start);
    let extinction = medium.rgb + medium.a * SCATTER_SHARE;
    let glow = albedoOf(medium) * mix(lighting.flesh, lighting.surface, opacityOf(medium));
    path.medium = medium;
    // Once little light is left, this medium stands for the rest of the run.
    let until = select(end, run.reach, brightest(path.share) < SPENT);
    let kept = exp(-extinction * (until - start));
    var gained = glow * (1.0 - kept);
    var passed = kept;
    if (obstacle.distance >= start && obstacle.distance < until) {
      let keptToIt = exp(-extinction * (obstacle.distance - start + OBSTACLE_STAIN));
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

fn firstRun(surface: Surface) -> Run {
  let width = surface.away * (frame.pixelAngle + 0.004 * surface.curvature) * 0.8;
  return Run(hit::rest, unit(surface.toRest * surface.refracted), 0.0, vec2f(width, HAZE), true);
}

// Follows the refracted ray to the first wall only, and passes over bubbles. It compiles much sooner.
fn traceToWall(surface: Surface, steps: f32) -> Interior {
  var run = firstRun(surface);
  let exit = exitAlong(run.origin, run.direction);
  run.reach = exit.distance + 1e-3;
  let lighting = lightInside(surface, run, run.reach, Lighting());
  let start = Path(vec3f(0.0), vec3f(1.0), vec4f(0.0));
  var seed = Obstacle();
  if (SEED_RUNS > 0.0) { seed = nearestSeed(run, keyWithin(surface)); }
  let path = march(start, surface, run, spacingOf(run, steps, 0.0), lighting, seed);
  let travel = run.direction * exit.distance;
  let normal = wallNormal(run.origin + travel, run.direction, exit);
  let leaving = leaveThrough(normal, run.direction, REFRACTIVE_INDEX, REFLECTANCE, LEAK);
  // What the wall turns back is taken to cross the same jelly again.
  let turned = path.share * (1.0 - leaving.w);
  let exitShare = (path.share * leaving.w + turned * path.share) * exp(-path.medium.rgb * STAIN);
  let exitPoint = hit::world + surface.toWorld * travel;
  return Interior(path.light * (1.0 + turned), exitShare, exitPoint, unit(surface.toWorld * leaving.xyz));
}

// Follows the refracted ray through the piece and off its inner walls. `buried` is any prop inside the jelly.
fn traceInterior(surface: Surface, steps: f32, bounces: f32, thickness: f32, buried: Obstacle) -> Interior {
  var run = firstRun(surface);
  var path = Path();
  var lighting = Lighting();
  var inside = Interior();
  let key = keyWithin(surface);
  let clear = clearness();
  for (var bounce = 0.0; bounce <= bounces; bounce += 1.0) {
    let exit = exitAlong(run.origin, run.direction);
    run.reach = exit.distance + 1e-3;
    lighting = lightInside(surface, run, thickness, lighting);
    var obstacle = Obstacle();
    if (SEED_RUNS > 0.0 && clear > 0.0 && bounce < SEED_RUNS) { obstacle = nearestSeed(run, key); }
    if (run.isFirst) {
      var inView = run;
      inView.reach = select(run.reach, obstacle.distance, obstacle.coverage > 0.5);
      path = enterJelly(surface, inView, lighting, clear);
      if (clear > 0.0 && buried.coverage > 0.0 && (obstacle.coverage < 0.5 || buried.distance < obstacle.distance)) {
        obstacle = Obstacle(buried.colour, buried.coverage, min(buried.distance, run.reach * 0.99));
      }
    }
    path = march(path, surface, run, spacingOf(run, steps, bounce), lighting, obstacle);

    run.origin += run.direction * exit.distance;
    let normal = wallNormal(run.origin, run.direction, exit);
    let leaving = leaveThrough(normal, run.direction, REFRACTIVE_INDEX, REFLECTANCE, LEAK);
    let escapes = select(leaving.w, 1.0, bounce == bounces || brightest(path.share) < SPENT);
    let exitPoint = hit::world + surface.toWorld * (run.origin - hit::rest);
    let exitDirection = unit(surface.toWorld * leaving.xyz);
    let exitShare = path.share * escapes * exp(-path.medium.rgb * STAIN);
    if (run.isFirst) {
      inside = Interior(vec3f(0.0), exitShare, exitPoint, exitDirection);
    } else {
      path.light += exitShare * min(surroundings(exitPoint, exitDirection, 0.16), vec3f(3.5));
    }
    path.share *= 1.0 - escapes;
    if (escapes == 1.0) { break; }
    run.direction = reflect(run.direction, normal);
    run.blur.x += run.blur.y * run.reach;
    run.isFirst = false;
  }
  inside.light = path.light;
  return inside;
}
