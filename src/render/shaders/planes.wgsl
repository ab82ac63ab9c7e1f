import package::render::shaders::bindings::{frame, piece};

// The way out of a piece's flat walls along a ray, in rest space. Where there is none it gives as far as light gets: a
// larger jelly is milkier.
fn distanceToPlane(origin: vec3f, direction: vec3f) -> f32 {
  var nearest = 2.2 / sqrt(frame.scale);
  for (var index = 0; index < i32(piece.wallCount); index++) {
    let wall = piece.walls[index];
    let closing = dot(wall.xyz, direction);
    if (closing > 1e-4) { nearest = min(nearest, (wall.w - dot(wall.xyz, origin)) / closing); }
  }
  return max(nearest, 0.0);
}

// What a wall adds to the normal of the rounded solid, at a point that is `beyond` it.
fn leanOf(outward: vec3f, beyond: f32, direction: vec3f) -> vec3f {
  let within = max(beyond + piece.edgeRadius * 1.25, 0.0);
  return outward * (within * within * smoothstep(-0.25, 0.1, dot(outward, direction)));
}

fn leanOfPlanes(point: vec3f, direction: vec3f) -> vec3f {
  var lean = direction * 1e-4;
  for (var index = 0; index < i32(piece.wallCount); index++) {
    let wall = piece.walls[index];
    lean += leanOf(wall.xyz, dot(wall.xyz, point) - wall.w, direction);
  }
  return lean;
}

// 1 at a point of the skin that lies on a flat wall, falling to 0 as the edge turns away from it.
fn onPlane(point: vec3f, normal: vec3f) -> f32 {
  var most = 0.0;
  for (var index = 0; index < i32(piece.wallCount); index++) {
    let wall = piece.walls[index];
    most = max(most, dot(wall.xyz, normal) - abs(dot(wall.xyz, point) - wall.w) * 0.3);
  }
  return smoothstep(0.955, 0.995, most);
}
