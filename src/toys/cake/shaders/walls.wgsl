// Where a ray leaves a piece of the cake, which need not be convex.
import package::render::shaders::bindings::piece;
import package::render::shaders::rays::Exit;
import package::specimens::rainbow_cake::constants::{LOWER_RADIUS, LOWER_TOP, UPPER_RADIUS, UPPER_TOP};
import package::specimens::rainbow_cake::outline::outlineAt;

// To a ray the tiers are plain cylinders, each a radius and a top. They are a little larger, for the bulge and the
// dome.
const LOWER_DRUM = vec2f(LOWER_RADIUS + 0.025, LOWER_TOP + 0.02);
const UPPER_DRUM = vec2f(UPPER_RADIUS + 0.015, UPPER_TOP + 0.01);

fn alongWall(wall: vec4f, point: vec3f) -> f32 { return point.x * wall.z - point.z * wall.x; }

// The far side of an upright cylinder, from inside it.
fn acrossDrum(origin: vec2f, direction: vec2f, radius: f32) -> f32 {
  let square = max(dot(direction, direction), 1e-6);
  let middle = -dot(origin, direction);
  return (middle + sqrt(max(middle * middle - square * (dot(origin, origin) - radius * radius), 0.0))) / square;
}

// A cut counts only where it was opened, and from either side.
fn exitAlong(origin: vec3f, direction: vec3f) -> Exit {
  let rise = select(min(direction.y, -1e-5), max(direction.y, 1e-5), direction.y > 0.0);
  let toLedge = (LOWER_DRUM.y - origin.y) / rise;
  let toTop = select(1e3, (UPPER_DRUM.y - origin.y) / rise, rise > 0.0);
  let upper = min(acrossDrum(origin.xz, direction.xz, UPPER_DRUM.x), toTop);
  let toFoot = select(-origin.y / rise, 1e3, rise > 0.0);
  let lower = min(acrossDrum(origin.xz, direction.xz, LOWER_DRUM.x), toFoot);
  var nearest = lower;
  if (origin.y > LOWER_DRUM.y && length(origin.xz) < UPPER_DRUM.x + 0.03) {
    nearest = select(upper, lower, rise < 0.0 && toLedge < upper);
  } else if (rise > 0.0 && toLedge < lower) {
    nearest = select(toLedge, upper, length(origin.xz + direction.xz * toLedge) < UPPER_DRUM.x);
  }
  var exit = Exit(max(nearest, 0.0), vec3f(0.0));
  for (var index = 0; index < i32(piece.wallCount); index++) {
    let wall = piece.walls[index];
    let gap = wall.w - dot(wall.xyz, origin);
    let closing = dot(wall.xyz, direction);
    if (gap * closing <= 0.0 || abs(gap) < 2e-4 || abs(gap) >= exit.distance * abs(closing)) { continue; }
    let along = alongWall(wall, origin + direction * (gap / closing));
    if (along > piece.spans[index].x && along < piece.spans[index].y) {
      exit = Exit(gap / closing, wall.xyz * sign(gap));
    }
  }
  return exit;
}

fn wallNormal(point: vec3f, direction: vec3f, exit: Exit) -> vec3f {
  return select(exit.normal, outlineAt(point).xyz, dot(exit.normal, exit.normal) == 0.0);
}
