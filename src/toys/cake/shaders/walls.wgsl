import package::render::shaders::skin::piece;
import package::specimens::rainbow_cake::anatomy::outlineAt;

// The two tiers as plain cylinders, for rays: radius and top.
const LOWER_DRUM = vec2f(1.525, 1.67);
const UPPER_DRUM = vec2f(0.945, 2.89);

struct Exit {
  distance: f32,
  // Zero on the cake's own outside.
  cutNormal: vec3f,
}

fn alongWall(wall: vec4f, point: vec3f) -> f32 { return point.x * wall.z - point.z * wall.x; }

// The far side of an upright cylinder, from inside it.
fn acrossDrum(origin: vec2f, direction: vec2f, radius: f32) -> f32 {
  let square = max(dot(direction, direction), 1e-6);
  let middle = -dot(origin, direction);
  return (middle + sqrt(max(middle * middle - square * (dot(origin, origin) - radius * radius), 0.0))) / square;
}

// The way out of a piece along a ray, in rest space. A piece need not be convex, so a cut counts only where it was opened, and from either side.
fn exitAlong(origin: vec3f, direction: vec3f) -> Exit {
  let rise = select(min(direction.y, -1e-5), max(direction.y, 1e-5), direction.y > 0.0);
  let toLedge = (LOWER_DRUM.y - origin.y) / rise;
  let upper = min(acrossDrum(origin.xz, direction.xz, UPPER_DRUM.x), select(1e3, (UPPER_DRUM.y - origin.y) / rise, rise > 0.0));
  let lower = min(acrossDrum(origin.xz, direction.xz, LOWER_DRUM.x), select(-origin.y / rise, 1e3, rise > 0.0));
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
    if (along > piece.spans[index].x && along < piece.spans[index].y) { exit = Exit(gap / closing, wall.xyz * sign(gap)); }
  }
  return exit;
}

// The normal at a point of the skin, as if the cuts' edges were rounded. Its fourth part is 1 on a cut face.
fn roundedNormal(rest: vec3f, faceNormal: vec3f) -> vec4f {
  let outline = outlineAt(rest);
  let nearOutside = saturate(1.0 + min(outline.w + 0.004, 0.0) / piece.edgeRadius);
  var normal = outline.xyz * (nearOutside * nearOutside + 1e-4);
  for (var index = 0; index < i32(piece.wallCount); index++) {
    let wall = piece.walls[index];
    let gap = wall.w - dot(wall.xyz, rest);
    let along = alongWall(wall, rest);
    let near = saturate(1.0 - length(vec2f(gap, max(max(piece.spans[index].x - along, along - piece.spans[index].y), 0.0))) / piece.edgeRadius);
    normal += wall.xyz * (near * near * sign(select(gap, dot(wall.xyz, faceNormal), abs(gap) < 1e-4)));
  }
  return vec4f(normalize(normal + faceNormal * 1e-3), 1.0 - nearOutside);
}
