import package::render::shaders::frame::unit;
import package::render::shaders::planes::{distanceToPlane, leanOfPlanes};

// The way out of a piece along a ray, in rest space.
fn distanceToWall(origin: vec3f, direction: vec3f) -> f32 { return distanceToPlane(origin, direction); }

// The normal of the rounded solid near a point on its walls.
fn wallNormal(point: vec3f, direction: vec3f) -> vec3f { return unit(leanOfPlanes(point, direction)); }
