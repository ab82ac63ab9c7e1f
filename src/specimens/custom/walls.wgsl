// Besides its flat faces, a custom jelly has its outline and its top for walls.
import package::render::shaders::bindings::media;
import package::render::shaders::math::{rolled, unit};
import package::render::shaders::planes::{distanceToPlane, leanOf, leanOfPlanes};
import package::render::shaders::rays::Exit;
import package::specimens::custom::artwork::outlineAt;

const BACK_RADIUS = 0.24;

fn exitAlong(origin: vec3f, direction: vec3f) -> Exit {
  var nearest = distanceToPlane(origin, direction);
  var outline = outlineAt(origin);
  if (direction.y > 1e-3) { nearest = min(nearest, max(outline.w - origin.y, 0.0) / direction.y); }
  // A stride is never long enough to cross a gap, and the last is cut short where the distance changed sign.
  let level = max(length(direction.xz), 0.05);
  var travelled = 0.0;
  for (var tap = 0; tap < rolled(9); tap++) {
    let depth = max(-outline.x, 0.02);
    let stride = (depth + 0.085) / level;
    outline = outlineAt(origin + direction * (travelled + stride));
    if (outline.x > 0.0) {
      travelled += stride * depth / (depth + outline.x);
      break;
    }
    travelled += stride;
    if (travelled > nearest) { break; }
  }
  return Exit(min(nearest, travelled), vec3f(0.0));
}

fn wallNormal(point: vec3f, direction: vec3f, exit: Exit) -> vec3f {
  let outline = outlineAt(point);
  let side = leanOf(vec3f(outline.y, 0.0, outline.z), outline.x, direction);
  let top = leanOf(vec3f(0.0, 1.0, 0.0), point.y - outline.w, direction);
  // A standing letter's back is as round as its front, so the room is seen bent through it.
  let across = max(outline.x + BACK_RADIUS, 0.0) / BACK_RADIUS * media.stands;
  return unit(unit(leanOfPlanes(point, direction) + side + top) + vec3f(outline.y, 0.0, outline.z) * across);
}
