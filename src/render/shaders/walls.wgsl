import package::render::shaders::frame::{frame, unit};
import package::render::shaders::skin::piece;

// The way out of a piece along a ray, in rest space. Where there is no wall it gives as far as light gets: a larger jelly is milkier.
fn distanceToWall(origin: vec3f, direction: vec3f) -> f32 {
  var nearest = 2.2 / sqrt(frame.scale);
  for (var index = 0; index < i32(piece.wallCount); index++) {
    let wall = piece.walls[index];
    let closing = dot(wall.xyz, direction);
    if (closing > 1e-4) { nearest = min(nearest, (wall.w - dot(wall.xyz, origin)) / closing); }
  }
  return max(nearest, 0.0);
}

// The normal of the rounded solid near a point on its walls.
fn wallNormal(point: vec3f, direction: vec3f) -> vec3f {
  var normal = direction * 1e-4;
  for (var index = 0; index < i32(piece.wallCount); index++) {
    let wall = piece.walls[index];
    let within = max(dot(wall.xyz, point) - wall.w + piece.edgeRadius * 1.25, 0.0);
    normal += wall.xyz * (within * within * smoothstep(-0.25, 0.1, dot(wall.xyz, direction)));
  }
  return unit(normal);
}
