import package::render::shaders::frame::{frame, unit};
import package::render::shaders::planes::{distanceToPlane, leanOf, leanOfPlanes};
import package::specimens::custom::anatomy::customShape;

// A custom jelly, which is number -1, also has an outline and a top for walls.

// The way out of a piece along a ray, in rest space.
fn distanceToWall(origin: vec3f, direction: vec3f) -> f32 {
  var nearest = distanceToPlane(origin, direction);
  if (frame.anatomy >= 0.0) { return nearest; }
  var shape = customShape(origin);
  if (direction.y > 1e-3) { nearest = min(nearest, max(shape.w - origin.y, 0.0) / direction.y); }
  // A stride is never long enough to cross a gap, and the last is cut short where the distance changed sign.
  let level = max(length(direction.xz), 0.05);
  var travelled = 0.0;
  for (var tap = 0; tap < 9; tap++) {
    let depth = max(-shape.x, 0.02);
    let stride = (depth + 0.085) / level;
    shape = customShape(origin + direction * (travelled + stride));
    if (shape.x > 0.0) { return min(nearest, travelled + stride * depth / (depth + shape.x)); }
    travelled += stride;
    if (travelled > nearest) { break; }
  }
  return min(nearest, travelled);
}

// The normal of the rounded solid near a point on its walls.
fn wallNormal(point: vec3f, direction: vec3f) -> vec3f {
  var lean = leanOfPlanes(point, direction);
  if (frame.anatomy < 0.0) {
    let shape = customShape(point);
    lean += leanOf(vec3f(shape.y, 0.0, shape.z), shape.x, direction) + leanOf(vec3f(0.0, 1.0, 0.0), point.y - shape.w, direction);
  }
  return unit(lean);
}
