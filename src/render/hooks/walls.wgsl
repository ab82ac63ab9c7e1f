// Hooks for where a ray leaves a piece, in rest space. By default that is through one of its flat faces.
import package::render::shaders::math::unit;
import package::render::shaders::planes::{distanceToPlane, leanOfPlanes};
import package::render::shaders::rays::Exit;

fn exitAlong(origin: vec3f, direction: vec3f) -> Exit { return Exit(distanceToPlane(origin, direction), vec3f(0.0)); }

// The normal of the rounded solid at the point where a ray leaves it.
fn wallNormal(point: vec3f, direction: vec3f, exit: Exit) -> vec3f { return unit(leanOfPlanes(point, direction)); }
